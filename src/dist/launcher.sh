#!/bin/sh
# Starts Hitbox Lab. The launcher that jpackage makes first asks the system's package manager
# who owns it, which takes longer than a whole command does.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${self%/*} ;; *) here=. ;; esac
# In the C locale, Java cannot open a file whose name is not ASCII, not even its own.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
exec "$here/../lib/runtime/bin/java" @OPTIONS@ "$@"
