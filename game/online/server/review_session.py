"""Reviews, exports, drills and progress for the records that browsers store, run by a worker."""

import asyncio
from itertools import count
from typing import NoReturn

import msgspec

from game.language.catalogue import Refusal
from game.language.errors import READ_ERRORS
from game.online.protocol import AnalysisRequest, AnswerMessage, PingMessage, UploadMessage
from game.online.server.analysis.reviews import answer_review, close_review, open_review
from game.online.server.analysis.worker import Worker, WorkerError
from game.online.server.channel import ClientChannel
from game.online.server.limits import Limits

_decode_message = msgspec.json.Decoder(AnswerMessage | PingMessage).decode
_decode_request = msgspec.json.Decoder(AnalysisRequest).decode
_review_ids = count()


class ReviewService:
    """The service for review clients. Each queues at most one job, to share `worker` fairly."""

    def __init__(self, worker: Worker, limits: Limits) -> None:
        self._worker, self._limits = worker, limits
        self._open_count = self._upload_byte_count = 0

    async def serve_client(
        self, channel: ClientChannel, hello: AnalysisRequest | UploadMessage
    ) -> None:
        """Run until the client disconnects, or raise a `Refusal` with the closing message."""
        limits, byte_count = (
            self._limits,
            hello.byte_count if isinstance(hello, UploadMessage) else 0,
        )
        if byte_count > limits.max_upload_bytes:
            raise Refusal("message-too-large", limit=limits.max_upload_bytes)
        has_memory = self._upload_byte_count + byte_count <= limits.max_total_upload_bytes
        if self._open_count >= limits.max_reviews or not has_memory:
            raise Refusal("server-full")
        self._open_count += 1
        self._upload_byte_count += byte_count
        try:
            if isinstance(hello, UploadMessage):
                hello = await self._receive_upload(channel, byte_count)
            await self._run_dialog(channel, hello)
        finally:
            self._open_count -= 1
            self._upload_byte_count -= byte_count

    async def _receive_upload(self, channel: ClientChannel, byte_count: int) -> AnalysisRequest:
        """Return the request in the next `byte_count` bytes. Raise `Refusal` if it is invalid."""
        payload = bytearray()
        async with asyncio.timeout(self._limits.upload_timeout_seconds):
            while remaining_count := byte_count - len(payload):
                frame = await channel.receive_bytes(remaining_count)
                if len(frame) < min(remaining_count, self._limits.max_review_bytes):
                    raise Refusal("message-malformed")
                payload += frame
                await channel.send_message(PingMessage())  # It resets the client's timeout.
                await asyncio.sleep(0)  # Receiving a buffered frame does not yield to the loop.
        try:
            return _decode_request(payload)
        except READ_ERRORS:
            raise Refusal("message-malformed") from None

    async def _run_dialog(self, channel: ClientChannel, hello: AnalysisRequest) -> None:
        review_id, answer_queue = next(_review_ids), asyncio.Queue[AnswerMessage](1)

        async def enqueue_answer(answer: AnswerMessage) -> None:
            await channel.throttle.acquire()
            await answer_queue.put(answer)

        # The socket is read during a job, so that a disconnection cancels the job at once.
        tasks = [
            asyncio.create_task(self._send_replies(channel, review_id, hello, answer_queue)),
            asyncio.create_task(channel.run_receive_loop(_decode_message, enqueue_answer)),
        ]
        try:
            await asyncio.gather(*tasks)
        except WorkerError:
            raise Refusal("review-failed") from None
        finally:
            while tasks:  # Each refers to an exception, whose traceback refers to this frame.
                tasks.pop().cancel()
            self._worker.submit_job(close_review, review_id)

    async def _send_replies(
        self,
        channel: ClientChannel,
        review_id: int,
        hello: AnalysisRequest,
        answer_queue: asyncio.Queue[AnswerMessage],
    ) -> NoReturn:
        reply = await self._worker.call_function(open_review, review_id, hello)
        while not isinstance(reply, Refusal):
            if reply.encoded_message:
                await channel.send_encoded_message(reply.encoded_message)
            answer = None if reply.is_busy and answer_queue.empty() else await answer_queue.get()
            reply = await self._worker.call_function(answer_review, review_id, answer)
        raise reply
