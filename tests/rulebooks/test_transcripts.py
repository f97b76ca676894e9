"""A golden transcript for each rulebook, and some with asides, driven by their recorded answers.

After a deliberate change, rewrite them with HOTFOOT_REWRITE=words and read the difference.
HOTFOOT_REWRITE=answers invents new answers as well.
"""

import json
import os
import random
from pathlib import Path

import pytest

import hotfoot
from hotfoot import rulebooks, scenarios
from tests.random_play import fill

FOLDER = Path(__file__).parent / "transcripts"
PLAIN = {name: min(rulebooks.rulebook(name).examples.glob("*.toml")) for name in rulebooks.names()}
WITH_ASIDES = {path.stem: path for path in Path(__file__).parent.glob("scenarios/*.toml")}
LONGEST = 150


def transcript(path, answers, longest=None):
    """The prompts, the story and the last board, with each answer on a line after `> `."""
    chase = hotfoot.start(scenarios.load_scenario(path), seed=1, typed=["all"], tactics="plain")
    lines, told, given = [], 0, 0
    while True:
        story = chase.story()
        lines += map(str, story[told:])
        told = len(story)
        if chase.over or given == longest:
            endings = [f"# {ending.label}: {ending.distance}" for ending in chase.board().endings]
            return "\n".join([*lines, *endings, f"# {chase.outcome}, {chase.reason}", ""])
        prompt = chase.prompt
        lines.append("? " + " | ".join(filter(None, [prompt.text, prompt.why, prompt.stakes])))
        lines.append("> " + json.dumps(answers(chase), ensure_ascii=False))
        given += 1


def recorded(text):
    given = (json.loads(line[2:]) for line in text.splitlines() if line.startswith("> "))

    def answer(chase):
        said = next(given)
        key, fields = (said, {}) if isinstance(said, str) else said
        chase.answer(key, **fields)
        return said

    return answer


def invented(rng, asides):
    """Of the asides on offer it takes the least used, so that a transcript holds every kind."""
    used = {}

    def answer(chase):
        while True:
            prompt, fields = chase.prompt, {}
            if asides and rng.random() < 0.3:
                offered = [one for one in prompt.asides if one.key not in ("end", "give-up")]
                aside = min(offered, key=lambda one: (used.get(one.key, 0), rng.random()))
                key, fields = aside.key, fill(aside, rng)
                used[key] = used.get(key, 0) + 0.2
            elif prompt.entry:
                card = rng.choice("23456789TJQKA") + rng.choice("cshd")
                key = rng.choice([str(rng.randrange(30)), card])
            else:
                key = rng.choice(prompt.options).key
            try:
                chase.answer(key, **fields)
            except hotfoot.IllegalAnswer:
                continue
            used[key] = used.get(key, 0) + 1
            return [key, fields] if fields else key

    return answer


@pytest.mark.parametrize("name", [*PLAIN, *sorted(WITH_ASIDES)])
def test_the_same_answers_give_the_same_transcript(name):
    path, asides = FOLDER / f"{name}.txt", name in WITH_ASIDES
    scenario, longest = (PLAIN | WITH_ASIDES)[name], LONGEST if asides else None
    if rewrite := os.environ.get("HOTFOOT_REWRITE"):
        kept = rewrite == "words" and recorded(path.read_text("utf-8"))
        answers = kept or invented(random.Random(2), asides)
        path.write_text(transcript(scenario, answers, longest), "utf-8")
    golden = path.read_text("utf-8")
    assert transcript(scenario, recorded(golden), longest) == golden
