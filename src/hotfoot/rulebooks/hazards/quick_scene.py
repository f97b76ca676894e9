"""The keys from which the quick start sets out."""

from hotfoot.engine.scenario import Keys


def quick_scene(scene: Keys, heroes: str) -> Keys:
    """A party takes turns, or one player would answer nearly everything."""
    return {"take_turns": True} if len(scene.get(heroes, ())) > 1 else {}
