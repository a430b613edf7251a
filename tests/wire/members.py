"""People using the bot through the loopback server."""

from tests.wire.payloads import button_id

COMMAND, COMPONENT, BOX = 2, 3, 5
_BUTTON, _STRING, _TEXT_INPUT, _LABEL = 2, 3, 4, 18


class Member:
    """Each method sends one interaction and returns it at once. With no server, they are in DMs."""

    def __init__(self, discord, server, number=0):
        self.discord, self.server = discord, server
        self.id = (server or 1 << 58) + 10 + 2 * number

    async def slash(self, name, **options):
        given = [{"name": key, "type": _STRING, "value": value} for key, value in options.items()]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return await self.discord.interact(self.server, self.id, COMMAND, data)

    async def press(self, message, action):
        data = {"custom_id": button_id(message, action), "component_type": _BUTTON}
        return await self.discord.interact(self.server, self.id, COMPONENT, data, message)

    async def submit(self, board, code):
        """Send the Guess box of a board."""
        field = {"type": _LABEL, "component": {"type": _TEXT_INPUT, "custom_id": "code", "value": code}}
        data = {"custom_id": button_id(board, "guess").replace("guess", "guessed"), "components": [field]}
        return await self.discord.interact(self.server, self.id, BOX, data, board)

    async def ask(self, name, **options):
        """Use a command and wait for its answer."""
        return await (await self.slash(name, **options)).answer()
