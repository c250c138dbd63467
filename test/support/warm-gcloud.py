"""Runs gcloud's own code in a copy of a process that has already imported it, which is most of what a call costs.

  warm-gcloud.py SOCKET --serve gcloud.py    imports gcloud, and serves until its stdin closes
  warm-gcloud.py SOCKET gcloud.py ARG...     hands its arguments, environment and streams over, and waits
"""

import marshal
import os
import socket
import sys

MODULES = [
    "googlecloudsdk.gcloud_main",
    "googlecloudsdk.api_lib.compute.utils",
    "googlecloudsdk.api_lib.container.api_adapter",
    "googlecloudsdk.command_lib.container.flags",
    "googlecloudsdk.core.credentials.google_auth_credentials",
    "googlecloudsdk.core.updater.update_manager",
    "googlecloudsdk.generated_clients.apis.compute.v1.compute_v1_client",
    "googlecloudsdk.generated_clients.apis.compute.v1.resources",
    "googlecloudsdk.generated_clients.apis.container.v1.container_v1_client",
    "proto",
]
STREAMS = [0, 1, 2]
MAX_CALL_BYTES = 1 << 18


def call(address, argv):
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as line:
        line.connect(address)
        socket.send_fds(line, [marshal.dumps((argv, dict(os.environ), os.getcwd()))], STREAMS)
        return line.recv(1)[0]


def answer(line, gcloud):
    import atexit
    import threading
    import uuid

    message, streams, _, _ = socket.recv_fds(line, MAX_CALL_BYTES, len(STREAMS))
    sys.argv[:], environment, folder = marshal.loads(message)
    for stream, number in zip(streams, STREAMS):
        os.dup2(stream, number)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    # Made on import, and what tells one call's requests from another's.
    sys.modules["googlecloudsdk.core.transport"].INVOCATION_ID = uuid.uuid4().hex
    # Killing the caller must end the call, as it would if they were one process.
    threading.Thread(target=lambda: (line.recv(1), os._exit(1)), daemon=True).start()
    status = 0
    try:
        gcloud.main()
    except SystemExit as ending:
        status = ending.code or 0
    except Exception:  # noqa: BLE001 - the interpreter would print any of them, and a fork never returns to it
        sys.excepthook(*sys.exc_info())
        status = 1
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    line.send(bytes([status]))


def serve(address, script):
    import gc
    import importlib
    import select
    import signal

    gc.disable()
    sys.path[0] = os.path.dirname(script)
    gcloud = importlib.import_module("gcloud")
    listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    listener.bind(address)
    listener.listen(128)
    print("listening", flush=True)
    for name in MODULES:
        importlib.import_module(name)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as line:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                try:
                    answer(line, gcloud)
                finally:
                    os._exit(0)


if sys.argv[2] == "--serve":
    serve(sys.argv[1], sys.argv[3])
else:
    sys.exit(call(sys.argv[1], sys.argv[2:]))
