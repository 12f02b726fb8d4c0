#!/bin/sh
# Checks for Python and Node, then brings .venv up to date with a private uv. Arguments go to `uv sync`.
set -eu
UV_VERSION=0.13.15

stop() {
  echo "$1" >&2
  exit 1
}

python=
for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
  if python=$("$candidate" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null); then
    break
  fi
done
[ -n "$python" ] || stop "Potager needs Python 3.11 or newer, and none was found. Install it, or set PYTHON to its path."
command -v node >/dev/null || stop "Potager needs Node 20 or newer to build its page, and none was found."
node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
  stop "Potager needs Node 20 or newer to build its page, but this is $(node --version)."
command -v npm >/dev/null || stop "Potager needs npm, which normally comes with Node, and none was found."

tools=.tools/uv-$UV_VERSION
if ! "$tools/bin/uv" --version >/dev/null 2>&1; then
  echo "Setting up. This takes a minute, the first time only."
  rm -rf "$tools"
  if "$python" -m venv "$tools" >/dev/null 2>&1; then
    "$tools/bin/python" -m pip install --quiet --disable-pip-version-check "uv==$UV_VERSION"
  elif "$python" -m pip --version >/dev/null 2>&1; then
    rm -rf "$tools"
    "$python" -m pip install --quiet --target "$tools" "uv==$UV_VERSION"
  else
    stop "This Python has neither venv nor pip. On Debian or Ubuntu, install the package python3-venv."
  fi
fi
UV_PROJECT_ENVIRONMENT=.venv VIRTUAL_ENV='' "$tools/bin/uv" sync --quiet --frozen --python "$python" "$@"
