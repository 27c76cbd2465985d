"""Tables of four clients that play at random, and record each reply's latency."""

import asyncio
import time
from random import Random

import msgspec
from websockets.asyncio.client import connect

from game.online.protocol import (
    AnswerMessage,
    JoinMessage,
    OpenMessage,
    OutputMessage,
    ServerMessage,
    encode_message,
)

decode_message = msgspec.json.Decoder(ServerMessage).decode


class LoadGenerator:
    """A load generator for the server at `url`. Each table makes one move every `move_seconds`."""

    def __init__(self, url, move_seconds):
        self.move_seconds = move_seconds
        self.url, self.latencies_ms, self.move_count, self.rng = url, [], 0, Random(1)

    async def open_table(self, table_index, tasks):
        """Seat four clients at a new table, and append their tasks to `tasks`."""
        # Each table comes from an address of its own, as if through a proxy.
        headers = {"X-Forwarded-For": f"10.0.{table_index // 250}.{table_index % 250}"}
        hello_message, sockets = OpenMessage(name="Sam"), []
        for name in ("Kim", "Lee", "Max", ""):
            socket = await connect(
                self.url, additional_headers=headers, compression=None, proxy=None
            )
            await socket.send(encode_message(hello_message))
            hello_message = JoinMessage(code=decode_message(await socket.recv()).code, name=name)
            sockets.append(socket)
        next_move_time = [time.monotonic() + self.rng.uniform(0, self.move_seconds)]
        tasks += [asyncio.create_task(self.play_seat(socket, next_move_time)) for socket in sockets]

    async def play_seat(self, socket, next_move_time):
        """Answer each step of each move. The table's seats share `next_move_time[0]`."""
        send_time = None
        async for data in socket:
            message = decode_message(data)
            assert isinstance(message, OutputMessage), message
            if send_time and not message.is_response:
                continue
            if send_time:
                self.latencies_ms.append((time.perf_counter() - send_time) * 1000)
            send_time = None
            if message.answer_type == "nothing":
                continue
            if message.starts_turn:
                await asyncio.sleep(next_move_time[0] - time.monotonic())
                next_move_time[0] = max(next_move_time[0] + self.move_seconds, time.monotonic())
                self.move_count += 1
            choice_numbers = [choice.number for choice in message.choices if choice.number]
            choice_number = (
                self.rng.choice(choice_numbers)
                if choice_numbers and message.cursor.match_number and not message.is_free_to_leave
                else 1
            )
            send_time = time.perf_counter()
            await socket.send(encode_message(AnswerMessage(message.number, str(choice_number))))
