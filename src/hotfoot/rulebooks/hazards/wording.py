"""The sentences that tell a `hazards` chase."""

from hotfoot.engine.story import Facts, Patterns, Phrase, Terms
from hotfoot.rulebooks.hazards.plain_words import lengths, needs, plus, tries
from hotfoot.rulebooks.hazards.rules.cards import CLEAR, MODES, TRAITS

OUR_CARDS = {CLEAR.key: CLEAR.name, "obstacle": "Obstacle"}
_OUR_SKILLS = {*TRAITS, *(skill for skill, _, _ in MODES.values())}
_ENDINGS = {
    ("caught", "range"): "{pursuer} runs {quarry} down. Caught!",
    ("caught", "spent"): "{quarry} has nothing left. Caught!",
    ("caught", "incapacitated"): "The quarry can go no further. Caught!",
    ("caught", "gave-up"): "{quarry} gives up. Caught!",
    ("caught", "called"): "The Master ends the chase: {quarry} is caught.",
    ("escaped", "distance"): "{quarry} pulls clear away. Escaped!",
    ("escaped", "destination"): "{quarry} reaches safety. Escaped!",
    ("escaped", "shaken"): "{quarry} shakes off the pursuit. Escaped!",
    ("escaped", "spent"): "{pursuer} has nothing left, and {quarry} is away. Escaped!",
    ("escaped", "incapacitated"): "The pursuers can go no further. Escaped!",
    ("escaped", "gave-up"): "{pursuer} gives up the chase. Escaped!",
    ("escaped", "called"): "The Master ends the chase: {quarry} has escaped.",
}
_NUMBERS = {
    "gap": "the gap",
    "escape": "the gap needed to escape",
    "destination": "the distance to safety",
    "hand": "the tries of the {side}",
    "speed": "the speed of the {side}",
    "wound": "how much a wound slows {who}",
    "ct": "{who}'s Consciousness",
}
_FEAR = {
    "broken": "Cornered, {who} breaks down.",
    "distraught": "Cornered, {who} is badly shaken.",
    "steady": "Cornered, {who} stays calm.",
}
_FAILS = (
    "{who} fails at {card:card}.",
    "{card:card} gets the better of {who}.",
    "{who} has no answer to {card:card}.",
)
"""With or without a try, so that an empty hand stays secret."""


def _closed(facts: Facts) -> Patterns:
    if facts["range"] == facts["was"]:
        return (
            "The gap holds at {range:lengths}.",
            "Neither side gives an inch: still {range:lengths} apart.",
        )
    if facts["range"] > facts["was"]:
        return (
            "The gap opens to {range:lengths}.",
            "The quarry pulls away, and is {range:lengths} ahead.",
            "The pursuers fall back to {range:lengths} behind.",
        )
    return (
        "The gap closes to {range:lengths}.",
        "The pursuers are gaining: {range:lengths} to go.",
        "The lead shrinks to {range:lengths}.",
    )


def _passed(facts: Facts) -> Patterns:
    if facts["bumps"] > 1:
        return (
            "{who} makes {card:card} look easy: a great success!",
            "A great success! {card:card} is nothing to {who}.",
            "{who} takes {card:card} in style: a great success!",
        )
    if facts["bumps"]:
        return (
            "{who} sails past {card:card}: a strong success.",
            "A strong success: {who} makes short work of {card:card}.",
            "{who} is more than a match for {card:card}: a strong success.",
        )
    return (
        "{who} makes it past {card:card}.",
        "{who} deals with {card:card}, and presses on.",
        "It is close, but {who} manages {card:card}.",
        "{who} leaves {card:card} behind.",
    )


def _slowed(facts: Facts) -> Patterns:
    if not facts["speed"]:
        return ("{who} is stopped dead.", "That brings {who} to a standstill.")
    return (
        "{who} slows to speed {speed}.",
        "That drags {who} down to speed {speed}.",
        "{who} loses momentum, and drops to speed {speed}.",
    )


def reading(facts: Facts) -> str:
    if "critical" in facts:
        return "a critical failure"
    if "tn" not in facts:
        return "as the Master rules"
    if "best" not in facts:
        return "needed {tn:needs}"
    total = facts["best"] + facts.get("modifier", 0)
    return f"rolled {{best}}<<{{modifier:plus}} = {total}>>, needed {{tn:needs}}"


def _contest(facts: Facts) -> str:
    rolls = {"hiding": "rolled {hiding} to hide", "seeking": "{seeking} to search"}
    return ", against ".join(words for fact, words in rolls.items() if fact in facts)


def thing(name: str) -> str:
    """A skill or an item. One of our skills is known by its key, and an item may have no name."""
    return name.title() if name in _OUR_SKILLS else name or "something"


def _damage(facts: Facts) -> str:
    rolled = "rolled " + " + ".join(map(str, facts["faces"])) + " on {dice}"
    return rolled if facts["faces"] == [facts["total"]] else rolled + ", {total} in all"


TERMS: Terms = {
    "card": lambda card: OUR_CARDS.get(card) or card,
    "thing": thing,
    "word": str.title,
    "lengths": lengths,
    "needs": needs,
    "plus": plus,
    "tries": tries,
}
WORDING = {
    "dealt": Phrase(
        (
            "{who} gets ready for what lies ahead.",
            "{who} sizes up the way ahead.",
            "{who} digs deep for the next stretch.",
        ),
        lambda facts: reading(facts) + "; now has {hand:tries}",
    ),
    "declared": Phrase(
        (
            "{who} goes at speed {speed}.",
            "{who} settles on speed {speed}.",
            "{who} takes this stretch at speed {speed}.",
        )
    ),
    "halted": Phrase(
        (
            "{who} stops for the round.",
            "{who} eases off, and risks no more this round.",
            "{who} holds back until the next round.",
        )
    ),
    "closed": Phrase(_closed),
    "drew": Phrase(
        (
            "Ahead of {who}: {card:card}.<< “{text}”>>",
            "Next for {who}: {card:card}.<< “{text}”>>",
            "{who} comes upon {card:card}.<< “{text}”>>",
        ),
        tone="card",
        meets="card",
    ),
    "clear": Phrase(
        ("{who} has clear ground.", "Nothing slows {who} here.", "The way is open for {who}."),
        tone="faint",
    ),
    "passed-by": Phrase(
        (
            "{who} passes by {card:card}.",
            "{who} ignores {card:card}, and keeps going.",
            "{who} has no time for {card:card}.",
        )
    ),
    "breezed": Phrase(
        (
            "{who} breezes past {card:card}.",
            "{who} sees {card:card} coming, and has no trouble.",
            "{card:card} does not slow {who} at all.",
        ),
        tone="good",
    ),
    "fell-short": Phrase(
        (
            "{who} falls short at {card:card}.",
            "{who} misjudges {card:card}.",
            "{who} tries {card:card}, and it goes wrong.",
        ),
        reading,
    ),
    "passed": Phrase(_passed, reading, "good"),
    "failed": Phrase(_FAILS, tone="bad"),
    "untried": Phrase(_FAILS, "no roll, with {hand:tries} left", "bad"),
    "cut": Phrase(
        "{quarry} and {pursuer} cut the deck for who picks a speed first: {ours} and {theirs}.",
        tone="faint",
    ),
    "hand-cut": Phrase("{who} cannot keep so many tries.", "down to {hand}", "faint"),
    "damage-card": Phrase(("That hurts.", "It takes its toll.", "A hard knock."), _damage, "faint"),
    "plus-speed": Phrase("Speed makes it worse.", "{speed} more, {total} in all", "faint"),
    "left-behind": Phrase("{who} stays with the vehicles, and is out of the chase."),
    "dismounted": Phrase("The vehicles are no more use to {who}.", tone="faint"),
    "out-of-it": Phrase("{who} is out of the chase."),
    "flanking": Phrase("With the pursuers gone, {who} can flank them."),
    "aboard": Phrase("That goes for {who} too, being aboard."),
    "new-target": Phrase("The pursuers are now after {who}."),
    "slowed": Phrase(_slowed, tone="bad"),
    "extra-card": Phrase("It gets worse: there is more damage to come.", tone="faint"),
    "drained": Phrase(
        (
            "{who} loses {pool:word}.",
            "That costs {who} some {pool:word}.",
            "{who} pays for it in {pool:word}.",
        ),
        "{damage} lost, {left} left",
        "bad",
    ),
    "concussed": Phrase("{who} takes a blow to the head.", "{damage} off Consciousness", "bad"),
    "weather": Phrase("{card:card} sets in, and hampers both sides from now on.", tone="scene"),
    "weatherproof": Phrase("{who}'s side will not be troubled by the weather.", tone="good"),
    "out-of-sight": Phrase(
        ("{who} slips out of sight!", "Suddenly {who} is nowhere to be seen!"), tone="scene"
    ),
    "slammed": Phrase("The way slams shut behind: {card:card}.", tone="scene"),
    "in-sight": Phrase(
        ("{who} has the quarry in sight again.", "There! {who} spots the quarry again."),
        tone="scene",
    ),
    "lost-track": Phrase(
        (
            "{who} cannot follow, and must try again next round.",
            "{who} has lost the trail until next round.",
        ),
        tone="bad",
    ),
    "vanished": Phrase("The quarry melts into the crowd.", _contest, "scene"),
    "spotted": Phrase("The quarry tries to hide, and is spotted.", _contest, "bad"),
    "attack-hit": Phrase("{attacker} attacks {who}, and hits.", reading, "bad"),
    "attack-missed": Phrase("{attacker} attacks {who}, and misses.", reading, "good"),
    "dropped": Phrase("{who} drops {item:thing}.", tone="bad"),
    "picked-up": Phrase("{who} picks up {item:thing}.", tone="good"),
    "joined": Phrase(("{who} joins the {side}.", "{who} falls in with the {side}."), tone="scene"),
    "lurks": Phrase("{who} lurks nearby, on the side of the {side}.", tone="scene"),
    "rejoined": Phrase("{who} rejoins the chase.", tone="scene"),
    "new-primary": Phrase(
        (
            "{who} now leads the {side}.",
            "{who} takes the lead for the {side}.",
            "It is {who}'s turn to lead the {side}.",
        )
    ),
    "peeled-off": Phrase("{who} peels off."),
    "followed": Phrase("The pursuers go after {who}."),
    "screened": Phrase("{who} drops back to block the flank."),
    "captured": Phrase("{guard} stays behind to hold {who} captive."),
    "bailed-out": Phrase("{who} bails out."),
    "on-foot": Phrase("The pursuers go after {who} on foot.", tone="scene"),
    "steady-shot": Phrase(
        ("{who} takes a steady shot at {target}.", "{who} takes careful aim at {target}."),
        "{weapon}",
    ),
    "running-shot": Phrase(
        ("{who} fires at {target} on the run.", "{who} snaps off a shot at {target}."), "{weapon}"
    ),
    "hit": Phrase(("A hit!", "{who}'s shot finds its mark."), reading, "good"),
    "missed": Phrase(("A miss.", "{who}'s shot goes wide."), reading, "bad"),
    "bystander": Phrase("{who}'s shot hits a bystander!", reading, "bad"),
    "wounded": Phrase(
        ("{who} is wounded.", "{who} takes the hit."), "{damage} damage, {left} health left", "bad"
    ),
    "pace-wound": Phrase(
        "{who} is wounded and slowed.", "{damage} damage, {left} health left", "bad"
    ),
    "incapacitated": Phrase("{who} goes down, and cannot go on.", tone="bad"),
    "wrecked": Phrase("{who} is put out of action.", tone="bad"),
    "other-skill": Phrase("{who} relies on {skill:thing}."),
    "item": Phrase("{who} reaches for {item:thing}."),
    "gained-ground": Phrase("{who} gains {units:lengths}.", tone="good"),
    "gained-cards": Phrase("{who} gets a second wind.", "now has {hand:tries}", "good"),
    "lost-cards": Phrase("{who} is thrown off balance.", "now has {hand:tries}", "bad"),
    "refused": Phrase("The Master rules that {request:thing} is no help here.", tone="master"),
    "replaced": Phrase(
        "The Master turns {card:card} into {into:card}.", tone="master", meets="into"
    ),
    "rewritten": Phrase("The Master makes it {card}.<< “{text}”>>", tone="card", meets="card"),
    "standing-rule": Phrase("From now on, every {card:card} is {into:card}.", tone="master"),
    "number-set": Phrase(
        lambda facts: f"The Master changes {_NUMBERS.get(facts.get('field', ''), '{what}')}.",
        "to {to}",
        "master",
    ),
    "ended": Phrase(lambda facts: _ENDINGS[facts["outcome"], facts["reason"]], tone="ending"),
    "fear": Phrase(lambda facts: _FEAR[facts["result"]], reading),
    "own-chip": Phrase("{who} earns a bonus chip to keep.", tone="good"),
    "shared-chip": Phrase("{who} earn a bonus chip to share.", tone="good"),
}
