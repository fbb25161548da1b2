package cabinet.e2e.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.e2e.Product;
import cabinet.host.cli.Commands;
import cabinet.system.os.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Runs command lines in this JVM, on the packaged plugins, with streams that are byte arrays. */
record InMemory(Path home) {
  Product.Result run(String stdin, Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams = Streams.of(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err);
    Map<String, String> environment = Map.of("CABINET_HOME", home.toString(), "LANG", "C.UTF-8");
    int status =
        new Commands(streams, environment, Product.folder().resolve("plugins"), null)
            .run(Stream.of(words).map(String::valueOf).toList());
    return new Product.Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
