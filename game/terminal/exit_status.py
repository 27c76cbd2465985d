"""The exit status that the session, the command line and the Windows launcher share."""

EXIT_INTERRUPTED = 130  # 128 plus SIGINT, as a shell reports it.
