import socket
from argparse import ArgumentParser
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from gunicorn.app.base import BaseApplication

from config.site.worker import keep_a_worker
from wardrobe.errors import InputError
from wardrobe.management.base import InseamCommand


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        self.options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return import_module("config.wsgi").application


class Command(InseamCommand):
    help = "Serves the site with gunicorn, and runs its background work."
    requires_system_checks = "__all__"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            raise InputError("The database is not set up for this release. Run the setup command first.")
        connection.close()  # Forked processes must not share it.
        try:
            listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, OverflowError) as error:
            raise InputError(f"Cannot listen on {host}, port {port}: {error}. Choose another with --port.") from error

        def when_ready(server: object) -> None:
            keep_a_worker()
            self.tell(f"Serving at http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl-C stops it)")

        Server(
            bind=f"fd://{listener.detach()}",
            workers=settings.WEB_PROCESSES,
            threads=4,
            preload_app=True,
            graceful_timeout=10,
            forwarded_allow_ips=",".join(map(str, settings.TRUSTED_PROXIES)),
            control_socket_disable=True,
            loglevel="warning",
            when_ready=when_ready,
        ).run()
