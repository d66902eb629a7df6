# Sourced by the launcher of a checkout and by the installed command.

# Usage: run_construe JAVA_AND_ITS_OPTIONS... -- ARGUMENTS...   It replaces this process.
# $class_archives may name a folder for what makes the next launch quicker.
run_construe() {
  local java=() chosen size out=false err=false
  while [[ $1 != -- ]]; do
    java+=("$1")
    shift
  done
  shift

  # Without a UTF-8 locale, Java cannot open a file called Zoë.docx.
  if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) != UTF-8 ]]; then
    export LC_ALL=C.UTF-8
  fi

  if [[ -t 1 ]]; then out=true; fi
  if [[ -t 2 ]]; then
    err=true
    size=$(stty size <&2 2>/dev/null || true)
    java+=("-Dconstrue.terminal.columns=${size#* }")
  fi
  java+=("-Dconstrue.terminal.out=$out" "-Dconstrue.terminal.err=$err")

  # Java keeps the classes that a first run loaded, and maps them at later ones.
  if [[ -n ${class_archives:-} ]] && mkdir -p "$class_archives" 2>/dev/null; then
    case ${1:-} in
      check | correct)
        java+=("-XX:SharedArchiveFile=$class_archives/check.jsa" -XX:+AutoCreateSharedArchive)
        ;;
      -* | bench | constructions | doctor | evaluate | fit | gpu | help | import-backbone | inspect | mark | serve | train | tune)
        java+=("-XX:SharedArchiveFile=$class_archives/check.jsa")
        ;;
      *)
        java+=("-XX:SharedArchiveFile=$class_archives/window.jsa" -XX:+AutoCreateSharedArchive)
        ;;
    esac
  fi

  # These spend most of their time in libtorch, and end before the optimising compiler repays its work.
  if [[ ${1:-} =~ ^(check|correct|mark)$ ]]; then
    java+=(-XX:TieredStopAtLevel=1)
  fi

  case ${1:-} in
    train | tune | constructions)
      # Each step frees and allocates the same large tensors: keep the pages instead of remapping them.
      export MALLOC_MMAP_THRESHOLD_=${MALLOC_MMAP_THRESHOLD_:-2000000000}
      export MALLOC_TRIM_THRESHOLD_=${MALLOC_TRIM_THRESHOLD_:-4000000000}
      # Huge pages, which glibc asks for only in its main arena, make a step a tenth faster.
      local tunables=glibc.malloc.hugetlb=1:glibc.malloc.arena_max=1
      # Small blocks that linger between large ones split the heap, and it grows without end: the
      # blocks that glibc holds in reserve, and the kernels that oneDNN keeps for each shape of batch.
      tunables+=:glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0
      export GLIBC_TUNABLES=${GLIBC_TUNABLES:-$tunables}
      export ONEDNN_PRIMITIVE_CACHE_CAPACITY=${ONEDNN_PRIMITIVE_CACHE_CAPACITY:-64}
      export LRU_CACHE_CAPACITY=${LRU_CACHE_CAPACITY:-64}
      # A thread that spins while it waits takes the core from the editor, or from its partner.
      export OMP_WAIT_POLICY=${OMP_WAIT_POLICY:-passive}
      ;;
    *)
      # A fixed threshold hands back the large buffers that loading the backbone needs only once.
      export MALLOC_MMAP_THRESHOLD_=${MALLOC_MMAP_THRESHOLD_:-2000000}
      export MALLOC_TRIM_THRESHOLD_=${MALLOC_TRIM_THRESHOLD_:-64000000}
      # glibc keeps the smaller ones, and those of a long sentence, until it is asked for them.
      java+=(-XX:TrimNativeHeapInterval=4000)
      # Every sentence reads all the weights, which is faster from huge pages.
      export GLIBC_TUNABLES=${GLIBC_TUNABLES:-glibc.malloc.hugetlb=1}
      ;;
  esac

  read -ra chosen <<<"${CONSTRUE_OPTS:-}"
  exec "${java[@]}" ${chosen[@]+"${chosen[@]}"} org.construe.app.Main "$@"
}
