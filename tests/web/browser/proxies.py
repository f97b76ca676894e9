"""Real Caddy and nginx, with TLS, on loopback."""

import os
import shutil
import socket
import subprocess
import time

import pytest

CADDY = """{{
    admin off
    auto_https off
}}
https://localhost:{port} {{
    bind 127.0.0.1
    tls cert.pem key.pem
    reverse_proxy 127.0.0.1:{behind}
}}"""
# Only `proxy_pass`, so it rewrites the Host, buffers replies and passes no WebSocket.
NGINX = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location / {{ proxy_pass http://127.0.0.1:{behind}; }}
    }}
}}"""
PROXIES = {
    "caddy": (CADDY, "run --adapter caddyfile --config proxy.conf"),
    "nginx": (NGINX, "-p . -e stderr -c proxy.conf"),
}
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Proxy:
    def __init__(self, name, folder, behind):
        program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if not program or not shutil.which("openssl"):
            pytest.skip(f"this needs {name} and openssl")
        self.folder, self.port = folder, free_port()
        self.url = f"https://localhost:{self.port}"
        settings, arguments = PROXIES[name]
        self.command = [program, *arguments.split()]
        (folder / "proxy.conf").write_text(settings.format(port=self.port, behind=behind))
        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)

    def start(self):
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        self.process = subprocess.Popen(self.command, cwd=self.folder, env=os.environ | homes)
        for _ in range(400):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        pytest.fail("the proxy did not start")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
