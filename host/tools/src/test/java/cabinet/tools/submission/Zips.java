package cabinet.tools.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Zips and uploads for tests, from names and contents in turn. A content is text or bytes. */
public final class Zips {
  private Zips() {}

  public static byte[] of(Object... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Upload upload : uploads(files)) {
        zip.putNextEntry(new ZipEntry(upload.name()));
        upload.content().open().transferTo(zip);
      }
    }
    return bytes.toByteArray();
  }

  public static List<Upload> uploads(Object... files) {
    List<Upload> uploads = new ArrayList<>();
    for (int i = 0; i < files.length; i += 2) {
      byte[] content =
          files[i + 1] instanceof byte[] bytes ? bytes : files[i + 1].toString().getBytes(UTF_8);
      uploads.add(
          new Upload(
              (String) files[i],
              Upload.Kind.ZIP_ENTRY,
              content.length,
              () -> new ByteArrayInputStream(content)));
    }
    return uploads;
  }
}
