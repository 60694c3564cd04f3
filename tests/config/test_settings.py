import pytest

from tests.sites import Site

pytestmark = pytest.mark.once
HTTPS = {"INSEAM_URL": "https://shop.example", "INSEAM_TRUSTED_PROXIES": "127.0.0.1"}


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"INSEAM_DEBUG": "maybe"}, "INSEAM_DEBUG"),
        ({"INSEAM_URL": "shop.example"}, "INSEAM_URL"),
        ({"INSEAM_URL": "https://shop.example"}, "INSEAM_TRUSTED_PROXIES"),
        ({"INSEAM_TRUSTED_PROXIES": "nginx"}, "INSEAM_TRUSTED_PROXIES"),
        ({"INSEAM_ALLOWED_HOSTS": "https://shop.example"}, "INSEAM_ALLOWED_HOSTS"),
        ({"INSEAM_TIME_ZONE": "Europe/Atlantis"}, "INSEAM_TIME_ZONE"),
        ({"INSEAM_SECRET_KEY": "hunter2"}, "INSEAM_SECRET_KEY"),
        ({"INSEAM_EMAIL_URL": "me:hunter2@mail.example"}, "INSEAM_EMAIL_URL"),
        ({"INSEAM_S3_BUCKET": "photos"}, "INSEAM_SECRET_KEY"),
        ({"DATABASE_URL": "mysql://me:hunter2@localhost/shop"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://me:hunter2/x@localhost/shop"}, "DATABASE_URL"),
        ({"DATABASE_URL": "postgres://me:[hunter2]@localhost/shop"}, "DATABASE_URL"),
        ({"INSEAM_EMAIL_URL": "smtp+tls://me:hunter2#x@mail.example:587"}, "INSEAM_EMAIL_URL"),
        ({"INSEAM_DATA_DIR": "/dev/null/data"}, "INSEAM_DATA_DIR"),
    ],
)
def test_a_wrong_setting_stops_the_start_and_is_named(tmp_path, environment, named):
    message = Site(tmp_path / "site", **environment).refusal("serve")
    assert named in message
    assert "hunter2" not in message


def test_the_deployment_checks_pass_behind_https(tmp_path):
    output = Site(tmp_path / "site", **HTTPS).run("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in output


def test_serving_before_setup_says_what_to_do(tmp_path):
    assert "Run the setup command" in Site(tmp_path / "site").refusal("serve")
