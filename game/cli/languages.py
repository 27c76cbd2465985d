"""The `languages` command, which lints translations."""

from game.cli.options import Options
from game.language.catalogue import CATALOGUES, ENGLISH, Catalogue, format_message
from game.language.selection import get_native_name
from game.parsing.languages import parse_language
from game.parsing.lint import lint_translation
from game.storage.data_directory import expand_path
from game.terminal.printing import print_wrapped
from speech.sanitize import strip_control_characters


def run_languages(options: Options) -> int:
    """Lint the translations in `options.arguments`, or all. Return 1 if any has an issue."""
    translations = [catalogue for catalogue in CATALOGUES.values() if catalogue is not ENGLISH]
    catalogues = [_load_catalogue(argument) for argument in options.arguments] or translations
    return int(sum(map(_print_issues, catalogues)) > 0)


def _load_catalogue(argument: str) -> Catalogue:
    """Return the catalogue that `argument` names, as a language or as a directory."""
    is_directory = argument not in CATALOGUES and any(expand_path(argument).glob("*.ftl"))
    return Catalogue(expand_path(argument).resolve()) if is_directory else parse_language(argument)


def _print_issues(catalogue: Catalogue) -> int:
    """Print the lint report of `catalogue`, and return its issue count."""
    issues = lint_translation(catalogue)
    language = get_native_name(catalogue)
    lines = [format_message("translation-report", language=language, count=len(issues))]
    lines += [issue.format() for issue in issues]
    print_wrapped("\n".join(map(strip_control_characters, lines)))
    return len(issues)


HANDLERS = {"languages": run_languages}
