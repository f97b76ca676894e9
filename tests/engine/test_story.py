import hotfoot
from hotfoot.engine.events import Event
from hotfoot.engine.story import Narrator, Phrase


def test_several_sentences_are_taken_in_turn():
    narrator = Narrator([], {"ran": Phrase(("Runs.", "Sprints."))})
    told = [narrator.sentence(Event(kind="ran"), earlier=n).text for n in range(3)]
    assert told == ["Runs.", "Sprints.", "Runs."]


def test_a_line_keeps_its_wording_through_undo_and_however_much_of_the_story_is_told():
    chase = hotfoot.start(hotfoot.load_scenario("alley"), seed=1)
    for _ in range(3):
        chase.answer("ruling", runner="Marshal", gain="Only the story changes")
        chase.undo()
        chase.answer("ruling", runner="Marshal", gain="Only the story changes")
    first, second, third = chase.story()[-3:]
    assert first == third != second
    assert chase.tell(chase.history.steps[-2:-1]) == [second]
