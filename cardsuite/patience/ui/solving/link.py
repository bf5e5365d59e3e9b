"""The line to the solver's process, which is started when it is first asked something."""

import json
from collections.abc import Callable

from PySide6.QtCore import QObject, QProcess

from cardsuite.core.children import child_command
from cardsuite.core.documents import Document
from cardsuite.core.language import tr

_TRIES = 3
_START = (
    "from cardsuite.core.children import move_input; move_input(); "
    "from cardsuite.patience.solver.worker import main; main()"
)


class Link(QObject):
    """One question at a time. If the process dies it is started and asked again."""

    def __init__(self, parent: QObject, failed: Callable[[str], None]) -> None:
        """If the solver keeps failing, `failed` gets the cause, and the question no answer."""
        super().__init__(parent)
        self._failed = failed
        self._cause = ""
        self.process: QProcess | None = None
        self.ready = False
        """False while the solver loads, which the very first time means compiling it."""
        self._number = self._tries = 0
        self._open: tuple[Document, Callable[[Document], None]] | None = None

    def ask(self, question: Document, then: Callable[[Document], None]) -> None:
        self._number += 1
        self._open, self._tries = (question | {"id": self._number}, then), 0
        self._send()

    def cancel(self) -> None:
        if self._open and self.process:
            self.process.write(b"{}\n")
        self._open = None

    def close(self) -> None:
        self._open = None
        if process := self._let_go():
            process.kill()
            process.waitForFinished(1000)

    def _send(self) -> None:
        assert self._open
        question, self._tries = self._open[0], self._tries + 1
        if not (process := self.process):
            self.process = process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._read)
            process.finished.connect(self._died)
            process.errorOccurred.connect(self._died)
            program, *arguments = child_command(_START)
            process.start(program, arguments)
        if process is self.process:
            process.write(json.dumps(question).encode() + b"\n")

    def _read(self) -> None:
        while self.process and self.process.canReadLine():
            try:
                answer = json.loads(bytes(self.process.readLine().data()))
            except ValueError:
                continue
            self.ready = True
            if "failure" in answer:
                self._cause = answer["failure"]
            elif self._open and answer.get("id") == self._number:
                then, self._open = self._open[1], None
                then(answer)

    def _died(self) -> None:
        cause, self._cause = self._cause or tr("its process has ended"), ""
        if process := self._let_go():
            process.kill()
            process.deleteLater()
        if self._open and self._tries < _TRIES:
            self._send()
        elif self._open:
            self._open = None
            self._failed(cause)

    def _let_go(self) -> QProcess | None:
        process, self.process, self.ready = self.process, None, False
        if process:
            process.blockSignals(True)
        return process
