# Sourced by the other scripts. Points JAVA_HOME at a JDK 25 (failing that, a later one), or exits.

find_jdk() {
  local home line version later='' on_path
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path")
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/* \
    /opt/java/* /opt/*jdk*; do
    [[ -x $home/bin/javac && -r $home/release ]] || continue
    version=0
    while read -r line; do
      if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then version=${BASH_REMATCH[1]}; fi
    done <"$home/release"
    if ((version == 25)); then
      export JAVA_HOME=$home
      return
    elif ((version > 25)); then
      later=${later:-$home}
    fi
  done
  if [[ -z $later ]]; then
    echo "construe: JDK 25 was not found. Install it from https://adoptium.net, or set JAVA_HOME to it." >&2
    exit 1
  fi
  export JAVA_HOME=$later
}

find_jdk
