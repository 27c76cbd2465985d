"""The prompt loop, without I/O. It maps an input line to output lines, choices and a question."""
