"""The sentences that tell events."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from hotfoot.engine.events import Event, Fact, Who

Facts = Mapping[str, Any]
Patterns = str | tuple[str, ...]
Template = Patterns | Callable[[Facts], Patterns]
"""A format string over an event's facts, several to take in turn, or a function that gives either.

A list is joined with "and". `{cards:#card}` gives "1 card" or "2 cards", `draw{who:s}` agrees with
a list, and any other name after the colon is one of the terms. A stretch between `<<` and `>>`
is left out if a fact in it is missing, empty or 0.
"""
Terms = Mapping[str, Callable[[Any], str]]
"""Ways to put one fact, or each of a list of them, into words."""


@dataclass(frozen=True)
class Phrase:
    text: Template
    figures: Template = ""
    """The numbers behind it, left out when those of the event's `who` are hidden."""
    tone: str = ""
    """ "heading", "card", "good", "bad", "scene", "faint", "master", "ending" or nothing."""
    meets: str = ""
    """The fact that names an entry of the place, in the event that first tells of it."""


@dataclass(frozen=True)
class Sentence:
    text: str
    figures: str
    tone: str
    meets: str = ""
    """The name of the obstacle that it introduces."""

    def __str__(self) -> str:
        return f"{self.text} ({self.figures})" if self.figures else self.text


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def percent(chance: float) -> str:
    """Only the certain is 100%, and only the impossible 0%."""
    return (
        "<1%"
        if 1e-9 < chance < 0.005
        else ">99%"
        if 0.995 <= chance < 1 - 1e-9
        else f"{chance:.0%}"
    )


def ordinal(place: int) -> str:
    suffixes = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{suffixes.get(place % 10, 'th')}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def team_of(name: str) -> str:
    return f"{name}'s team"


def one_stop(text: str) -> str:
    """Without our full stop after a name that brings its own, such as "Duck!"."""
    return re.sub(r"([!?…]|(?<!\.)\.|\.\.\.)\.(?= |$)", r"\1", text)


def against(facts: Facts) -> str:
    """The figures of a check, whose total is missing if the players said only how it went."""
    return "rolled {total}, " * ("total" in facts) + "needed {difficulty} or more"


def _idea_roll(facts: Facts) -> str:
    bound = "less" if facts.get("under") else "more"
    return f"<<rolled {{total}}, >><<needed {{target}} or {bound}>>"


_SHARED_WORDING = {
    "round": Phrase("Round {number}", tone="heading"),
    "narration": Phrase("{text}", tone="master"),
    "number-set": Phrase("The Master changes {what}.", "to {to}", "master"),
    "added": Phrase("{who} joins the chase.", tone="master"),
    "removed": Phrase("The Master takes {who} out of the chase.", tone="master"),
    "idea": Phrase(
        lambda facts: "{who} has an idea: {idea}" if "idea" in facts else "{who} has an idea.",
        tone="scene",
    ),
    "idea-worked": Phrase(
        ("{who} tries it, and it works!", "{who} pulls it off!"), _idea_roll, "good"
    ),
    "idea-failed": Phrase(
        ("{who} tries it, but it does not work.", "It was worth a try, {who}, but no."),
        _idea_roll,
        "bad",
    ),
    "idea-refused": Phrase("That will not work here, {who}.", tone="master"),
    "ended": Phrase("The chase is over: {outcome}.", tone="ending"),
}


@dataclass(frozen=True)
class Narrator:
    """Puts one chase's events into words."""

    names: Sequence[str]
    """By id."""
    wording: Mapping[str, Phrase] = field(default_factory=dict)
    terms: Terms = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    """Of the numbers that the Master may set, by field."""

    def sentence(self, event: Event, hidden: Collection[str] = (), earlier: int = 0) -> Sentence:
        """`earlier` is how often its kind has been told, so that the wording can vary."""
        phrase = self.wording.get(event.kind) or _SHARED_WORDING[event.kind]
        facts = self.named(event.facts)
        if event.kind == "number-set" and "field" in facts:
            facts["what"] = self.fill(self.labels[facts["field"]], facts)
        who = facts.get("who", [])
        secret = any(name in hidden for name in (who if isinstance(who, list) else [who]))
        figures = "" if secret else self.fill(phrase.figures, facts)
        meets = facts.get(phrase.meets, "")
        return Sentence(self.fill(phrase.text, facts, earlier), figures, phrase.tone, meets)

    def named(self, facts: Mapping[str, Fact]) -> dict[str, Any]:
        """With names in place of ids."""
        return {name: self._name(fact) for name, fact in facts.items()}

    def fill(self, template: Template, facts: Facts, earlier: int = 0) -> str:
        def if_filled(stretch: re.Match[str]) -> str:
            names = [name for _, name, _, _ in Formatter().parse(stretch[1]) if name]
            return stretch[1] if all(map(facts.get, names)) else ""

        patterns = template(facts) if callable(template) else template
        pattern = patterns if isinstance(patterns, str) else patterns[earlier % len(patterns)]
        pattern = re.sub("<<(.*?)>>", if_filled, pattern)
        text = _Prose(self.terms).vformat(pattern, (), facts)
        return one_stop(text) if "}." in pattern else text

    def _name(self, fact: Fact) -> object:
        if isinstance(fact, list):
            return list(map(self._name, fact))
        if not isinstance(fact, Who):
            return fact
        # A step that has been undone may tell of someone who has not joined yet.
        name = self.names[fact.id] if fact.id < len(self.names) else "Someone"
        return team_of(name) if fact.team else name


class _Prose(Formatter):
    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, list) and format_spec == "s":
            return "s" if len(value) == 1 else ""
        if isinstance(value, list):
            return listed([self.format_field(item, format_spec) for item in value])
        if format_spec in self._terms:
            return self._terms[format_spec](value)
        if isinstance(value, int) and format_spec.startswith("#"):
            return count(value, format_spec[1:])
        return format(value, format_spec)
