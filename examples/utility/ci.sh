#!/bin/sh
# What a pipeline runs. VELIN_URL and VELIN_TOKEN name the server and sign in to it.
#
#   ci.sh check [ENV]   on a pull request: fails on a bad file, and shows the plan with its conflicts
#   ci.sh apply [ENV]   after a merge: stores what has changed in git, unless that conflicts
#   ci.sh drift [ENV]   each night: exits with 3 if the server differs from this commit
#
# ENV names a file of environments/. The test server has none.
set -eu
cd "$(dirname "$0")"
job=${1-}
set -- ${2:+--env "$2"}

case $job in
  check)
    velin validate .
    # Exit code 3 only says that there are changes.
    velin plan . --source git --prune --create "$@" || [ $? -eq 3 ]
    ;;
  apply)
    velin apply . --source git --prune --create --yes --message "$(git log -1 --format='%h %s')" "$@"
    ;;
  drift)
    velin plan . --drift "$@"
    ;;
  *)
    echo 'Usage: ci.sh check|apply|drift [ENV]' >&2
    exit 2
    ;;
esac
