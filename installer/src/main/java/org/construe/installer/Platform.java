package org.construe.installer;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The systems for which libtorch exists. jpackage can only package for the one that it runs on. */
enum Platform {
  LINUX("deb", "png", "tar.gz", "linux-x86_64", "linux-x86-64"),
  MAC("dmg", "icns", "tar.gz", "osx-aarch64", "darwin-aarch64"),
  WINDOWS("msi", "ico", "zip", "win-x86_64", "win32-x86-64");

  /** Where DJL, its tokenizers and JNA keep a folder of native code for each system. */
  private static final Pattern NATIVE_CODE =
      Pattern.compile("(?:jnilib|native/lib|com/sun/jna)/(\\w+-[\\w-]+)/.*");

  final String packageType;
  final String iconType;
  final String archiveType;
  private final String djlName;
  private final String jnaName;

  Platform(
      String packageType, String iconType, String archiveType, String djlName, String jnaName) {
    this.packageType = packageType;
    this.iconType = iconType;
    this.archiveType = archiveType;
    this.djlName = djlName;
    this.jnaName = jnaName;
  }

  static Platform current() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    return system.startsWith("mac") ? MAC : system.startsWith("windows") ? WINDOWS : LINUX;
  }

  /** The system and its processor, for the name of a file. */
  String label() {
    return djlName;
  }

  /** Whether an entry of a jar is native code for some other system. */
  boolean isForeign(String entry) {
    Matcher code = NATIVE_CODE.matcher(entry);
    return code.matches() && !List.of(djlName, jnaName).contains(code.group(1));
  }
}
