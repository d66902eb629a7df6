package org.construe.app.library;

import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What was done about a library that could not be read.
 *
 * @param damagedFile where the damaged file is kept, unless the file was missing
 * @param backedUpAt when the backup that took its place was made; null if there was none
 */
public record Recovery(@Nullable Path damagedFile, @Nullable Instant backedUpAt) {}
