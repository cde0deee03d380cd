package trihop.cli.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import trihop.io.table.Failures;

/**
 * A request's parameters and uploaded files. The files lie in a file system of the request's own, in memory. No name in a
 * request can thus reach the disk, or another request.
 */
public final class Form implements AutoCloseable {
    private static final int MAX_PARTS = 1000;
    private static final MultiPartConfig IN_MEMORY = new MultiPartConfig.Builder()
            .maxParts(MAX_PARTS)
            .maxSize(-1)
            .maxPartSize(-1)
            .maxMemoryPartSize(-1)
            .useFilesForPartsWithoutFileName(false)
            .build();

    /** Making a file system takes longer than a small query, so the requests with no body share an empty one. */
    private static final FileSystem EMPTY = newFileSystem();

    private final List<Parameter> parameters;
    private final FileSystem files;

    private Form(List<Parameter> query, FileSystem files) {
        parameters = new ArrayList<>(query);
        this.files = files;
    }

    static Form read(Request request, List<Parameter> query) {
        if (request.getLength() <= 0) {
            return new Form(query, EMPTY);
        }
        Form form = new Form(query, newFileSystem());
        String type = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.CONTENT_TYPE), "");
        try {
            if (type.toLowerCase(Locale.ROOT).startsWith("multipart/form-data")) {
                form.readParts(request, type);
            } else {
                Files.copy(Request.asInputStream(request), form.file("-"));
            }
            return form;
        } catch (IOException | RuntimeException e) {
            form.close();
            throw new HttpRefusal(
                    HttpStatus.BAD_REQUEST_400,
                    "cannot read the request's body: " + Failures.reason(ExceptionUtils.getRootCause(e)));
        }
    }

    public List<Parameter> parameters() {
        return parameters;
    }

    public Path file(String name) {
        return files.getPath(name);
    }

    private void readParts(Request request, String type) throws IOException {
        try (MultiPartFormData.Parts parts = MultiPartFormData.getParts(request, request, type, IN_MEMORY)) {
            for (MultiPart.Part part : parts) {
                parameters.add(new Parameter(
                        Objects.requireNonNullElse(part.getName(), ""),
                        part.getFileName() == null ? part.getContentAsString(UTF_8) : store(part)));
            }
        }
    }

    /** A second file of the same name goes into a folder. */
    private String store(MultiPart.Part part) throws IOException {
        String name = FilenameUtils.getName(part.getFileName());
        Path path = file(name.matches("\\.*") ? "upload" : name);
        if (Files.exists(path)) {
            path = Files.createDirectory(file("part" + parameters.size())).resolve(path);
        }
        try (InputStream in = Content.Source.asInputStream(part.createContentSource())) {
            Files.copy(in, path);
        }
        return path.toString();
    }

    private static FileSystem newFileSystem() {
        return Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setWorkingDirectory("/").build());
    }

    @Override
    public void close() {
        if (!files.equals(EMPTY)) {
            IOUtils.closeQuietly(files);
        }
    }
}
