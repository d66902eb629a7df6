package org.construe.engine.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * A table that stays in its file, from which rows are read as they are looked up. A sentence needs
 * a few dozen of a backbone's 50,000. Thread-safe.
 */
final class StoredTable implements Layer, AutoCloseable {
  private final Path path;
  private final long start;
  private final long width;
  private final DataType type;

  /** Unlike a channel, it is not closed for every thread when one is interrupted. */
  private final RandomAccessFile file;

  /** The rows lie end to end from the byte at {@code start}. */
  StoredTable(Path path, long start, long width, DataType type) throws IOException {
    this.path = path;
    this.start = start;
    this.width = width;
    this.type = type;
    file = new RandomAccessFile(path.toFile(), "r");
  }

  @Override
  public NDArray forward(NDArray indices) {
    long[] rows = indices.toLongArray();
    byte[] row = new byte[Math.toIntExact(width * type.getNumOfBytes())];
    try (Arena arena = Arena.ofConfined()) {
      ByteBuffer bytes = arena.allocate((long) rows.length * row.length, Long.BYTES).asByteBuffer();
      for (long index : rows) {
        bytes.put(read(index, row));
      }
      return Safetensors.copyOf(
          indices.getManager(), bytes.flip(), indices.getShape().add(width), type);
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw Safetensors.unreadable(path, e);
    }
  }

  private synchronized byte[] read(long index, byte[] row) {
    try {
      file.seek(start + index * row.length);
      file.readFully(row);
      return row;
    } catch (IOException e) {
      throw Safetensors.unreadable(path, e);
    }
  }
}
