"""The story's sentences, each with whom it is about, and the few that sum a moment up."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from hotfoot.engine.chase import Chase
from hotfoot.engine.events import Event, Who
from hotfoot.engine.record import Step
from hotfoot.engine.story import Sentence

_MOST_SENTENCES = 3


@dataclass(frozen=True)
class Told:
    sentence: Sentence
    who: int | None
    """The id of the character whom it is chiefly about."""


def told_in(chase: Chase, steps: Sequence[Step], hidden: Collection[str] = ()) -> list[Told]:
    """One for each event, so without the Master's opening."""
    events = [event for step in steps for event in step.events]
    story = chase.tell(steps, hidden)
    sentences = story[len(story) - len(events) :]
    names = [role.name for role in chase.cast]
    pairs = zip(sentences, events, strict=True)
    return [Told(one, _subject(event, one.text, names)) for one, event in pairs]


def _subject(event: Event, text: str, names: Sequence[str]) -> int | None:
    facts = [event.facts.get("who"), *event.facts.values()]
    firsts = (fact[0] if isinstance(fact, list) and fact else fact for fact in facts)
    ids = [one.id for one in firsts if isinstance(one, Who)]
    # A racer is told of by the name of their side.
    opening = [name for name in names if text.startswith(f"{name} ")]
    return ids[0] if ids else names.index(max(opening, key=len)) if opening else None


def gist(told: Sequence[Told]) -> list[Told]:
    """What was done, in preference to small print and scenery, and never the aftermath."""
    tones = [one.sentence.tone for one in told]
    end = tones.index("ending") if "ending" in tones else len(told)
    before = [one for one in told[:end] if one.sentence.tone != "heading"]
    deeds = [one for one in before if not one.sentence.meets]
    plain = [one for one in deeds if one.sentence.tone != "faint"]
    return [*(plain or deeds or before[-1:] or told[end : end + 1])][-_MOST_SENTENCES:]


def with_cause(moment: Sequence[Told], earlier: Sequence[Told]) -> list[Told]:
    """One sentence, such as "Fox is hurt", says little without what Fox had just done."""
    if len(moment) != 1 or moment[0].who is None or moment[0].sentence.meets:
        return [*moment]
    turn = takewhile(lambda one: one.who == moment[0].who, reversed(earlier))
    return [*[one for one in turn if one.sentence.tone in ("good", "bad")][:1], *moment]


def in_one_breath(moment: Sequence[Told], names: Sequence[str]) -> str:
    """A simple sentence runs on into the next, if that starts with the same name."""
    texts = [one.sentence.text for one in moment]
    for place, (first, second) in enumerate(pairwise(moment)):
        if first.who is None or first.who != second.who:
            continue
        name = re.escape(names[first.who])
        simple = re.fullmatch(rf"({name} (?!.*\band\b)[\w ']+)\.", texts[place])
        sequel = re.fullmatch(rf"{name} (?!.*\band\b)([a-z].*)", texts[place + 1])
        if simple and sequel:
            texts[place : place + 2] = "", f"{simple[1]} and {sequel[1]}"
    return " ".join(filter(None, texts))


def obstacle_at(moment: Sequence[Told], so_far: Sequence[Told]) -> str:
    """The one that the moment names, or else the last that its character met."""
    met = [one for one in reversed(so_far) if one.sentence.meets]
    words = " ".join(one.sentence.text for one in moment)
    named = [one for one in met if one.sentence.meets in words]
    own = [one for one in met if moment and one.who == moment[0].who]
    return next((one.sentence.meets for one in named + own), "")
