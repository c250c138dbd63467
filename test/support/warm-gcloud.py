"""Runs gcloud in a fork of a process that has already imported it. The imports are most of a call's time.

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
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as connection:
        connection.connect(address)
        socket.send_fds(connection, [marshal.dumps((argv, dict(os.environ), os.getcwd()))], STREAMS)
        return connection.recv(1)[0]


def handle_call(connection, gcloud):
    import atexit
    import threading
    import uuid

    message, streams, _, _ = socket.recv_fds(connection, MAX_CALL_BYTES, len(STREAMS))
    sys.argv[:], environment, folder = marshal.loads(message)
    for stream, number in zip(streams, STREAMS):
        os.dup2(stream, number)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    # gcloud sets this at import time, and the stand-in uses it to tell the requests of different calls apart.
    sys.modules["googlecloudsdk.core.transport"].INVOCATION_ID = uuid.uuid4().hex
    # Killing the caller must end the call, as it would if they were one process.
    threading.Thread(target=lambda: (connection.recv(1), os._exit(1)), daemon=True).start()
    status = 0
    try:
        gcloud.main()
    except SystemExit as exit_request:
        status = exit_request.code or 0
    except Exception:  # noqa: BLE001 - the interpreter would print any of them, and a fork never returns to it
        sys.excepthook(*sys.exc_info())
        status = 1
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    connection.send(bytes([status]))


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
        with listener.accept()[0] as connection:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                try:
                    handle_call(connection, gcloud)
                finally:
                    os._exit(0)


if sys.argv[2] == "--serve":
    serve(sys.argv[1], sys.argv[3])
else:
    sys.exit(call(sys.argv[1], sys.argv[2:]))
