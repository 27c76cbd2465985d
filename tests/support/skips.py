"""The fast tests that cannot run on Windows or under Wine, each by name, with the reason."""

import ctypes
import sys

WINDOWS_SKIPS = {
    "It needs a pseudo-terminal. tests/windows presses keys on a console instead.": [
        "test_match_output_has_no_escape_sequences_but_bold_and_stays_within_reply_limits",
        "test_output_follows_resize_of_real_terminal",
        "test_help_and_errors_wrap_on_terminal_only",
        "test_tab_and_arrows_select_choices_and_space_or_enter_submits_selection",
        "test_type_ahead_is_preserved_and_echoed_once_in_line_mode",
        "test_single_keys_submit_without_enter_and_type_ahead_before_start_is_discarded",
        "test_wrapped_line_with_wide_characters_is_edited_in_place",
        "test_editing_keys_produce_expected_input_line",
        "test_dumb_terminal_receives_no_escape_sequences",
        "test_paste_over_line_limit_is_rejected",
        "test_sigterm_saves_match_and_restores_terminal_echo",
        "test_chat_is_deferred_until_input_line_is_submitted_or_cleared",
        "test_ctrl_c_and_ctrl_d_save_match_and_exit_with_their_status",
    ],
    "Windows keeps a user's directory private by other means.": [
        "test_all_created_files_have_owner_only_permissions",
        "test_private_key_is_readable_by_owner_alone",
    ],
    "It needs eSpeak NG and ALSA.": [
        "test_missing_speech_device_is_reported_once_and_game_continues",
        "test_speech_command_names_alsa_package_when_aplay_is_missing",
    ],
    "The fake of macOS's say is a shell script.": [
        "test_say_command_gets_text_on_stdin_without_markup",
        "test_say_voices_are_filtered_by_language_and_sorted_by_quality",
        "test_say_failure_crash_or_hang_is_reported_once",
    ],
}
WINE_SKIPS = {
    "Wine sometimes keeps a killed process's listening socket open.": [
        "test_match_continues_with_complete_transcripts_after_server_is_killed",
    ],
    "Wine cannot check a certificate against one that was added.": [
        "test_certificate_in_ssl_cert_file_is_accepted",
    ],
    "Wine's file locks do not keep another process out.": [
        "test_concurrent_processes_use_separate_files_and_lock_their_matches",
    ],
}


def get_skip_reason(test):
    """Return the reason to skip the pytest item `test` on this platform, or None."""
    if sys.platform != "win32":
        return None
    is_wine = hasattr(ctypes.windll.ntdll, "wine_get_version")
    skips = WINDOWS_SKIPS | (WINE_SKIPS if is_wine else {})
    return next(
        (reason for reason, test_names in skips.items() if test.originalname in test_names), None
    )
