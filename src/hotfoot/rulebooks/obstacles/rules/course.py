"""The course in play, written or dealt, and the rest of what the scenario fixes."""

from typing import final

from hotfoot.engine.dealing import Deal, Dealer
from hotfoot.rulebooks.obstacles import course as written
from hotfoot.rulebooks.obstacles.from_place import dealer_of, obstacle_of, stages_dealt
from hotfoot.rulebooks.obstacles.scenario import ObstaclesScenario


@final
class Challenge:
    """What an obstacle asks, wherever on a course it stands."""

    def __init__(self, number: int, given: written.Obstacle, scenario: ObstaclesScenario) -> None:
        self.number = number
        self.name = given.name
        self.text = given.text
        self.dcs: dict[str, int] = {skill: scenario.dc(dc) for skill, dc in given.checks.items()}
        self.phrases: dict[str, str] = given.phrases
        self.points: int = given.points or 0
        """0 if it depends on the side."""
        self.delay = given.delay


@final
class Obstacle:
    def __init__(self, id: int, stage: int, asks: Challenge) -> None:
        self.id = id
        self.stage = stage
        self.asks = asks
        self.name = asks.name
        self.after: Obstacle | None = None
        self.ways_on: list[Obstacle] = []


@final
class Course:
    """As it is made, each obstacle leads to all those of the next stage."""

    def __init__(self, challenges: list[Challenge], stages: list[int], last_stage: int) -> None:
        self.obstacles = [Obstacle(id, stages[id], one) for id, one in enumerate(challenges)]
        self.stages: list[list[Obstacle]] = [[] for _ in range(last_stage + 2)]
        for obstacle in self.obstacles:
            self.stages[obstacle.stage].append(obstacle)
            obstacle.ways_on = self.stages[obstacle.stage + 1]

    def branch(self, given: list[written.Obstacle]) -> "Course":
        for earlier in self.obstacles:
            ways = [way for way in earlier.ways_on if given[way.id].follows(given[earlier.id])]
            earlier.ways_on = ways
            for way in ways:
                way.after = earlier if given[way.id].after else None
        return self


@final
class Settings:
    """A limit that the scenario does not set is 0."""

    def __init__(self, scenario: ObstaclesScenario) -> None:
        given, entries = scenario.obstacles, scenario.to_deal_from()
        self._stages: list[int] = written.stages_of(given)
        self.dealer: Dealer | None = None
        if scenario.place and entries:
            given = [obstacle_of(entry, scenario.place) for entry in entries]
            self._stages = stages_dealt(scenario.length, len(entries))
            self.dealer = dealer_of(entries, self._stages)
        self.challenges = [Challenge(number, one, scenario) for number, one in enumerate(given)]
        self.last_stage: int = max(self._stages)
        self.first_course = (
            self.course_of(self.dealer.unshuffled())
            if self.dealer
            else Course(self.challenges, self._stages, self.last_stage).branch(given)
        )
        self.level_dcs: dict[str, int] = {word: scenario.dc(word) for word in written.DC_WORDS}
        self.open_ground: int = min(1, scenario.start_of("pursuers")) if scenario.pursuers else 1
        """The stage at which it begins, or 1 if there is none."""
        self.race = scenario.race
        self.racers: list[str] = scenario.racers() if scenario.race else []
        self.against_the_clock = not scenario.pursuers
        self.shake: int = scenario.shaken_at() or 0
        self.rounds: int = scenario.rounds or 0
        self.mercy: int = scenario.mercy or 0
        self.older_edition = scenario.edition == "gamemastery"

    def course_of(self, deal: Deal) -> Course:
        return Course([self.challenges[one] for one in deal.entries], self._stages, self.last_stage)

    def points_for(self, obstacle: Obstacle, size: int) -> int:
        """What a side of that size needs to clear it."""
        return obstacle.asks.points or usual_points(size, obstacle.stage, self.older_edition)


def usual_points(size: int, stage: int, older_edition: bool) -> int:
    fewer = 0 if older_edition else 1 if stage % 2 else 2
    return max(1, size - fewer)
