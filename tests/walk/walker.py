"""A seeded random walk through the whole bot. It finds the commands, buttons, menus and boxes by itself."""

import logging
import sqlite3
from collections import Counter, defaultdict, deque
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from random import Random
from unittest.mock import patch

import discord
from simcord.interactions import command_leaves

from tests.clock import HURRY, solver_clock
from tests.walk import recount, secrecy
from tests.walk.inputs import Inputs
from tests.walk.screen import Screen, use
from tests.world import World, components

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_WAITS = [5, 40, 40, 3 * _MINUTE, 3 * _MINUTE, 20 * _MINUTE, 2 * _HOUR, 9 * _HOUR, _DAY]
_OUTAGES = [0, 0, _MINUTE, 3 * _HOUR, 2 * _DAY, 9 * _DAY]
_CLOCK_ERRORS = [-2 * _DAY, -_HOUR, 3 * _HOUR, 30 * _DAY]
_RECOUNT_EVERY = 50
_WEIGHTS = {"play": 10, "guess": 25, "daily": 6, "config daily set": 3, "strategies": 0.03}
"""How often these commands are used beside the others, so that games get finished and little is computed."""


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


class Walk:
    def __init__(self, world, database, faults, seed):
        self.world, self.database, self.faults, self.rng = world, database, faults, Random(seed)
        self.backend = world.env.backend
        self.people = [world.alice, world.bob, world.carol, world.add_member("**שלום**"), world.mod]
        self.channels = [world.channel, world.guild.create_text_channel("puzzles")]
        roles = [world.guild.create_role(name) for name in ("Puzzlers", "Champions")]
        self.inputs = Inputs(self.rng, self.people, self.channels, roles)
        self.screen = Screen(self.backend)
        self.boxes = deque(maxlen=8)
        self.last = (world.alice, [])
        self.trail = deque(maxlen=25)
        self.typed = defaultdict(set)
        """What each member has typed, which their own cards may repeat."""
        self.drawing = set()
        """The commands and actions that have answered with a picture."""
        self.clock_error = 0
        self.used = Counter()
        """How often each command, and each action of a button, menu or box, was used."""

    async def begin(self):
        """Most walks start with the daily running, which chance alone would take long to set up."""
        await self.world.env.settle()
        if self.rng.random() < 0.8:
            game = self.rng.choice(["master-number", "mastermind", "words"])
            await self.world.mod.slash(self.channels[0], "config daily set", game=game)
            await self.world.mod.slash(self.channels[0], "config daily post")

    async def run(self, steps):
        await self.begin()
        for number in range(1, steps + 1):
            try:
                await self._step()
                if number % _RECOUNT_EVERY == 0 or number == steps:
                    recount.check(self.database)
            except Exception as error:
                error.add_note("\n".join([f"At step {number}, after:", *self.trail]))
                raise

    async def _step(self):
        weights = {
            self._go_on: 480,
            self._use_any_control: 170,
            self._use_command: 300,
            self._use_message_command: 4,
            self._submit_old_box: 10,
            self._wait: 20,
            self._restart: 4,
            self._set_clock: 2,
        }
        self.inputs.typed.clear()
        (move,) = self.rng.choices(list(weights), list(weights.values()))
        result = await move()
        changed = self.screen.refresh()
        self.inputs.secrets = secrecy.open_secrets(self.database)
        self._check(result, changed)
        if result is not None:
            self.drawing.update(self.action for shown in changed if shown.has_picture)
            self._keep_files(changed)
            self.last = (self.actor, changed)
            if result.modal:
                self.boxes.append((self.actor, result))
                self.last = (self.actor, None)

    def _check(self, result, changed):
        assert not self.faults.logged, "\n".join(self.faults.logged)
        self.world.env.raise_errors()
        if result is not None:
            assert result.acknowledged, "An interaction was not answered."
            waiting = result.response and result.response.flags.loading
            assert not waiting, "An interaction was left thinking."
        for shown in changed:
            leaked = secrecy.leaks(self.database, shown, self.inputs.secrets, self.typed[shown.viewer_id])
            assert not leaked, f"{leaked} shows early in:\n{shown.text}"

    def _note(self, actor, name, details=""):
        self.actor, self.action = actor, name
        self.used[name] += 1
        if actor:
            self.typed[actor.id].update(self.inputs.typed)
        self.trail.append(f"{getattr(actor, 'name', '')} {name} {details!s:.200}")

    def _keep_files(self, changed):
        """An export is something to import later."""
        for shown in changed:
            for file in shown.message.attachments:
                if file["filename"].endswith(".json"):
                    self.inputs.files[2:] = [
                        *self.inputs.files[2:][-2:],
                        (file["filename"], self.backend.cdn.get(file["url"])),
                    ]

    def _favouring_the_unused(self, names):
        """The index of one of the names."""
        counts = Counter(names)
        weights = [self._weight(name) / counts[name] ** 0.5 for name in names]
        return self.rng.choices(range(len(names)), weights)[0]

    def _weight(self, name):
        """A chart takes as long as fifty other steps."""
        return _WEIGHTS.get(name, 0.05 if name in self.drawing else 1 + 8 / (1 + self.used[name]))

    async def _go_on(self):
        """Act on the answer to the last step, as a member mostly would."""
        actor, changed = self.last
        if changed is None and self.boxes:
            self.last = (actor, [])
            return await self._submit(*self.boxes.pop())
        cards = [shown for shown in changed or [] if shown.controls and shown.viewer_id in (None, actor.id)]
        return await (self._use_control(self.rng.choice(cards), actor) if cards else self._use_command())

    async def _use_any_control(self):
        """Any card of the recent past, as it was then, by anybody who could see it."""
        history = self.screen.history
        if not history:
            return await self._use_command()
        age = int(self.rng.expovariate(self.rng.choice([0.3, 0.02]))) % len(history)
        return await self._use_control(history[-1 - age], self.rng.choice(self.people))

    async def _use_control(self, shown, passer_by):
        if not self.screen.exists(shown):
            return await self._use_command()
        actor = next(person for person in self.people if person.id == (shown.viewer_id or passer_by.id))
        if self.backend.get_channel(shown.message.channel_id).guild_id is None:
            actor = actor.user
        actions = [_action(control["custom_id"]) for control in shown.controls]
        index = self._favouring_the_unused(actions)
        control = shown.controls[index]
        chosen = self.inputs.choices(control)
        self.used["stale cards"] += self.screen.is_stale(shown)
        self._note(actor, actions[index], (control["custom_id"], chosen))
        return await use(actor, shown, control, chosen)

    async def _submit_old_box(self):
        return await (self._submit(*self.boxes.popleft()) if self.boxes else self._use_command())

    async def _submit(self, actor, opened):
        source = opened._interaction.source_message_id
        if source and source not in self.backend.messages[opened._interaction.channel_id]:
            return await self._use_command()
        labels = defaultdict(str)
        values = {}
        for part in components(opened.modal):
            if "component" in part:
                labels[part["component"]["custom_id"]] = part["label"]
            elif "custom_id" in part:
                values[part["custom_id"]] = self.inputs.field(part, labels[part["custom_id"]])
        self._note(actor, _action(opened.modal["custom_id"]), (opened.modal["custom_id"], values))
        return await actor.submit_modal(opened, values)

    def _commands(self, person, channel, kind):
        visible = self.backend.visible_commands(user_id=person.id, channel_id=channel.id, type=kind.value)
        return [(" ".join(path), leaf) for command in visible for path, leaf in command_leaves(command)]

    async def _use_command(self):
        person = self.rng.choice(self.people)
        in_dm = self.rng.random() < 0.06
        channel = person.user.dm_channel if in_dm else self.rng.choices(self.channels, [5, 1])[0]
        actor, where = (person.user, ()) if in_dm else (person, (channel,))
        commands = self._commands(person, channel, discord.AppCommandType.chat_input)
        name, leaf = commands[self._favouring_the_unused([name for name, _ in commands])]
        if name.startswith("config") and not in_dm and self.rng.random() < 0.8:
            actor = self.world.mod
        options = {}
        for spec in leaf.get("options") or []:
            needs_a_server = spec["type"] in (6, 7, 8, 9)
            wanted = spec.get("required") or self.rng.random() < _chance_of(spec, leaf)
            if wanted and not (in_dm and needs_a_server):
                options[spec["name"]] = self.inputs.option(spec)
                if spec.get("autocomplete") and self.rng.random() < 0.5:
                    options[spec["name"]] = await self._suggested(actor, where, name, spec, options)
        self._note(actor, name, options)
        return await actor.slash(*where, name, **options)

    async def _suggested(self, actor, where, name, spec, options):
        typed = str(options[spec["name"]])[: self.rng.choice([0, 0, 2, 100])]
        self.trail.append(f"{actor.name} types {typed!r} for {name} {spec['name']}")
        offered = await actor.autocomplete(*where, name, spec["name"], typed)
        return self.rng.choice(offered)["value"] if offered else options[spec["name"]]

    async def _use_message_command(self):
        actor, channel = self.rng.choice(self.people), self.channels[0]
        commands = self._commands(actor, channel, discord.AppCommandType.message)
        if not commands:
            return await self._use_command()
        await self.rng.choice(self.people).send(channel, self.inputs.text("puzzle", {"max_length": 2000}))
        name, _ = self.rng.choice(commands)
        target = self.rng.choice(self.world.public(channel)[-3:])
        self._note(actor, name, target.content)
        return await actor.context_menu(channel, name, target)

    async def _wait(self):
        seconds = self.rng.choice(_WAITS)
        self._note(None, "waits", seconds)
        await self.world.env.advance_time(seconds)

    async def _restart(self):
        seconds = self.rng.choice(_OUTAGES)
        self._note(None, "restarts", seconds)
        await self.world.restart(down_for=seconds)

    async def _set_clock(self):
        """The host's clock jumps, or is put right. Discord's stays as it is."""
        self.clock_error = 0 if self.clock_error else self.rng.choice(_CLOCK_ERRORS)
        self._note(None, "clock jumps", self.clock_error)
        await self.world.env.advance_time(1)

    def host_time(self):
        return self.world.env.now() + timedelta(seconds=self.clock_error)


def _action(custom_id):
    return f"[{custom_id.split(':')[2]}]"


def _chance_of(spec, leaf):
    """Of giving an optional option. Many at once would mostly be refused."""
    return 0.7 if spec is leaf["options"][0] else min(0.5, 1.5 / len(leaf["options"]))


@asynccontextmanager
async def walk(path, seed):
    """A walk in a new server. The seed also stands in for the system's source of secrets."""
    faults = Faults()
    logging.getLogger().addHandler(faults)
    world = World(path)
    try:
        with (
            patch("random._urandom", Random(seed).randbytes),
            patch("time.perf_counter", solver_clock(HURRY)),
        ):
            await world.start()
            secrecy.separate_ids(world)
            with closing(sqlite3.connect(path)) as database:
                episode = Walk(world, database, faults, seed)
                with patch("discord.utils.utcnow", episode.host_time):
                    yield episode
    finally:
        await world.stop()
        logging.getLogger().removeHandler(faults)
