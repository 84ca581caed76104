import shutil

import pytest


@pytest.fixture(autouse=True)
def _no_files_from_other_tests(settings):
    for folder in (settings.MEDIA_ROOT, settings.BACKUP_DIR):
        shutil.rmtree(folder, ignore_errors=True)
