"""Speech input set-up: the microphone check, and enrolment of the player's voice samples."""

from collections.abc import Callable

from game.conversation.prompts import ask_confirmation, ask_menu
from game.conversation.question_loop import ask_question
from game.conversation.questions import Question
from game.conversation.replies import AnswerType, Dialog, Effect, QuestionTopic
from game.conversation.services import LocalServices
from game.language.catalogue import ENGLISH, LazyMessage, Refusal, format_message
from game.language.errors import describe_error
from game.parsing.errors import MalformedInputError
from game.storage.voice_profile import ENROLMENT_WORDS, translate_word
from speech.recognition.results import VoiceProfile, VoiceSample

SILENCE_TIMEOUT_SECONDS = 30  # A player with no keyboard declines by staying silent.


def enable_hands_free(services: LocalServices) -> Dialog[None]:
    """Enable the built-in voice and speech input, and then set up the microphone."""
    services.context.settings_store.update(speech="voice", listen=True)
    services.context.emit_message("hands-free-on")
    yield from _set_up_voice_input(services)


def set_up_voice_input_once(services: LocalServices) -> Dialog[None]:
    """Set up the microphone if enrolment was never offered, or is required."""
    if not services.context.settings.teaching_offered or _requires_enrolment(services):
        yield from _set_up_voice_input(services)


def _set_up_voice_input(services: LocalServices) -> Dialog[None]:
    context = services.context
    if not (yield from _wait_for_recognizer(services)):
        return
    if not (yield from _record_sample(services, LazyMessage("ask-hello"))):
        context.emit_message("microphone-unheard")
        return
    context.emit_message("microphone-works")
    context.settings_store.update(teaching_offered=True)
    items = {1: (LazyMessage("voice-teach"), Effect.NAVIGATION)}
    if services.speech_input.voice_store.words:
        items[2] = LazyMessage("voice-forget"), Effect.NAVIGATION
    choice_number = (
        1
        if _requires_enrolment(services)
        else (yield from ask_menu(context, "ask-my-voice", items))
    )
    if choice_number == 1:
        yield from enrol_voice(services)
    elif choice_number and (yield from ask_confirmation(context, LazyMessage("ask-forget-voice"))):
        context.emit_lines(delete_voice_profile(services))


def _requires_enrolment(services: LocalServices) -> bool:
    """Return whether the language is not English and `voice_store` has no enrolled words."""
    return (
        services.context.profile.catalogue is not ENGLISH
        and not services.speech_input.voice_store.words
    )


def delete_voice_profile(services: LocalServices) -> list[str]:
    """Delete the enrolled samples, and return the confirmation. Raises Refusal on failure."""
    try:
        services.speech_input.voice_store.delete()
    except OSError as error:
        raise Refusal("voice-not-forgotten", cause=describe_error(error)) from None
    return [format_message("voice-forgotten")]


def enrol_voice(services: LocalServices) -> Dialog[None]:
    """Record one sample of each command word, and save the samples if the player confirms."""
    context = services.context
    services.speech_input.voice_store.require_readable_file()
    if not context.settings.listen:
        context.settings_store.update(listen=True)
    if not (yield from _wait_for_recognizer(services)):
        return
    context.emit_message("teaching", count=len(ENROLMENT_WORDS))
    profile: VoiceProfile = {}
    for word_id in ENROLMENT_WORDS:
        question = LazyMessage("ask-word", word=translate_word(word_id))
        if not (sample := (yield from _record_sample(services, question))):
            break
        profile[word_id] = (sample,)
    else:
        # Recognizing the confirmation with the new samples also verifies them.
        with services.speech_input.use_trial_profile(profile):
            if (yield from ask_confirmation(context, LazyMessage("ask-keep-teaching"))):
                services.speech_input.voice_store.save_words(profile)
                context.emit_message("voice-kept")
                return
    context.emit_message("teaching-stopped")


def _wait_for_recognizer(services: LocalServices) -> Dialog[bool]:
    """Wait for the recognizer to start. Return False on failure or cancellation."""
    speech_input = services.speech_input
    if speech_input.failure_notice:
        services.context.emit_lines([speech_input.failure_notice])
    yield from _wait_until(
        services, LazyMessage("ask-starting"), QuestionTopic.OTHER, lambda: speech_input.is_ready
    )
    return speech_input.is_ready


def _record_sample(services: LocalServices, question: LazyMessage) -> Dialog[VoiceSample | None]:
    """Ask `question`, and return the spoken sample, or None on timeout or cancellation."""
    speech_input = services.speech_input
    timeout_event = services.schedule_wakeup(SILENCE_TIMEOUT_SECONDS)
    speech_input.voice_sample = None
    yield from _wait_until(
        services,
        question,
        QuestionTopic.VOICE_SAMPLE,
        lambda: bool(speech_input.voice_sample) or timeout_event.is_set(),
    )
    return speech_input.voice_sample


def _wait_until(
    services: LocalServices,
    question: LazyMessage,
    topic: QuestionTopic,
    is_done: Callable[[], bool],
) -> Dialog[None]:
    """Repeat `question` until `is_done()` or the recognizer fails. Typed answers are rejected."""

    def reject_line(line: str) -> None:
        raise MalformedInputError("help-teaching")

    waiting_question = Question(
        message=question,
        parse=reject_line,
        help_text=LazyMessage("help-teaching"),
        answer_type=AnswerType.NOTHING,
        topic=topic,
        is_cancelled=lambda: is_done() or bool(services.speech_input.failure_notice),
    )
    return ask_question(services.context, waiting_question)
