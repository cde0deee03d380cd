package trihop.io.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ProxyInputStream;

/** The data in a zip file: its one data file or, if it is a workbook, its first sheet. */
final class Zip {
    static final String START = "PK\3\4";
    private static final String STRICT_NAMESPACE = "purl.oclc.org/ooxml/spreadsheetml";
    private static final long MAX_WORKBOOK_BYTES = 1L << 31;
    private static final Pattern NOT_DATA =
            Pattern.compile("(?i)__MACOSX/.*|(.*/)?(\\.|readme|licen[cs]e|thumbs\\.db|desktop\\.ini)[^/]*");

    private Zip() {}

    /** Closing the stream closes the channel. */
    static InputStream open(SeekableByteChannel channel) throws IOException {
        try {
            ZipFile zip = index(channel);
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            refuseUnreadKinds(zip, entries);
            return zip.getEntry("xl/workbook.xml") == null
                    ? content(zip, dataFile(entries), channel)
                    : firstSheet(zip, entries, channel);
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    private static void refuseUnreadKinds(ZipFile zip, List<ZipArchiveEntry> entries) throws IOException {
        if (entries.stream().anyMatch(entry -> entry.getName().startsWith("CytoscapeSession"))) {
            throw new IOException("it is a Cytoscape session (.cys); export its network as SIF, GraphML, XGMML or CX2");
        }
        if (zip.getEntry("content.xml") != null || zip.getEntry("xl/workbook.bin") != null) {
            throw new IOException("it is an .ods or .xlsb workbook; save it as .xlsx or CSV");
        }
        ZipArchiveEntry workbook = zip.getEntry("xl/workbook.xml");
        try (InputStream in = workbook == null ? InputStream.nullInputStream() : zip.getInputStream(workbook)) {
            if (new String(in.readNBytes(1 << 12), ISO_8859_1).contains(STRICT_NAMESPACE)) {
                throw new IOException(
                        "it is a Strict Open XML workbook; save it as an ordinary Excel workbook (.xlsx) or as CSV");
            }
        }
    }

    private static ZipFile index(SeekableByteChannel channel) throws IOException {
        try {
            return ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException | RuntimeException e) {
            throw new IOException("the zip file is damaged or cut short", e);
        }
    }

    private static ZipArchiveEntry dataFile(List<ZipArchiveEntry> entries) throws IOException {
        List<ZipArchiveEntry> files = entries.stream()
                .filter(entry -> !entry.isDirectory()
                        && !NOT_DATA.matcher(entry.getName()).matches())
                .toList();
        if (files.size() != 1) {
            throw new IOException("the zip file holds " + Counts.of(files.size(), "data file") + ", not one"
                    + (files.isEmpty()
                            ? ""
                            : "; unpack it and choose, such as "
                                    + Cells.quote(files.getFirst().getName())));
        }
        return files.getFirst();
    }

    private static InputStream firstSheet(ZipFile zip, List<ZipArchiveEntry> entries, SeekableByteChannel channel)
            throws IOException {
        // The workbook's reader checks neither sizes nor checksums.
        long bytes = 0;
        for (ZipArchiveEntry entry : entries) {
            bytes += entry.getSize();
            Unpacked.check(bytes, channel.size());
            if (bytes > MAX_WORKBOOK_BYTES) {
                throw new IOException("the workbook unpacks to more than 2 GB; save its first sheet as CSV");
            }
            try (InputStream in = content(zip, entry, () -> {})) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
        try (InputStream whole = Channels.newInputStream(channel.position(0))) {
            return Workbook.firstSheet(whole);
        }
    }

    private static InputStream content(ZipFile zip, ZipArchiveEntry entry, Closeable owner) throws IOException {
        Unpacked.check(entry.getSize(), entry.getCompressedSize());
        CRC32 checksum = new CRC32();
        return new ProxyInputStream(new CheckedInputStream(zip.getInputStream(entry), checksum)) {
            private long bytes;

            @Override
            protected void afterRead(int count) throws IOException {
                bytes += Math.max(0, count);
                if (count < 0 ? checksum.getValue() != entry.getCrc() : bytes > entry.getSize()) {
                    throw new IOException("the zip file is damaged");
                }
            }

            @Override
            public void close() throws IOException {
                try (owner) {
                    super.close();
                }
            }
        };
    }
}
