from uuid import uuid4


class Script:
    """What a model does: each turn is a list of (tool, arguments). It notes the last thing that it was told."""

    def __init__(self, *turns):
        self.turns = list(turns)
        self.heard = ""
        self.schemas = {}

    def reply(self, newest):
        self.heard = str(newest)
        return [(uuid4().hex, name, arguments) for name, arguments in (self.turns.pop(0) if self.turns else [])]
