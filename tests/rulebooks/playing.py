"""Answering a chase and looking into it, in any rulebook."""


def say(chase, answers):
    for answer in answers.split():
        chase.answer(answer)


def runner(chase, name):
    return next(runner for runner in chase.state.runners if runner.name == name)


def keys(chase):
    return [option.key for option in chase.prompt.options]


def story(chase):
    return "\n".join(map(str, chase.story()))


def rule(chase, who, check="No roll: it works", **blanks):
    """The Master's ruling on an idea."""
    chase.answer("ruling", runner=who, check=check, **blanks)
