package trihop.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import trihop.io.table.Failures;
import trihop.io.write.BrokenPipe;

/** Standard output for text that people read. {@code System.out} would hide a full disk. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        try {
            out.write(bytes, from, length);
        } catch (IOException e) {
            if (!BrokenPipe.caused(e)) {
                throw Failures.cannot("write", "standard output", e);
            }
        }
    }
}
