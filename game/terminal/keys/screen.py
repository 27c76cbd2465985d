"""Raw terminal output, and the console state that differs between platforms."""

from prompt_toolkit.output import Output


class Screen:
    """A VT100-style terminal. `WindowsScreen` overrides it for the Windows console."""

    supports_bold = True
    pads_rows = False  # Whether a long line is wrapped with spaces instead of newlines.

    def __init__(self, output: Output) -> None:
        self._output = output

    @property
    def column_count(self) -> int:
        return max(2, self._output.get_size().columns)

    @property
    def visible_column_count(self) -> int:
        return self.column_count

    @property
    def has_focus(self) -> bool:
        # Only a Windows console reports focus changes.
        return True

    def write(self, text: str) -> None:
        if text:
            self._output.write_raw(text)
            self._output.flush()

    def has_pending_key(self) -> bool:
        """Return whether the pending input has a key press. A terminal sends nothing else."""
        return True

    def close(self) -> None:
        """Do nothing, as no terminal mode was changed."""
