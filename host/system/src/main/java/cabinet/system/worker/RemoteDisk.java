package cabinet.system.worker;

import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import cabinet.engine.wire.WireReader;
import cabinet.engine.wire.WireWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A child's disk, which asks the host for every read and write; and the host's end of that. */
final class RemoteDisk implements Disk {
  private final InputStream fromHost;
  private final OutputStream toHost;

  RemoteDisk(InputStream fromHost, OutputStream toHost) {
    this.fromHost = fromHost;
    this.toHost = toHost;
  }

  @Override
  public byte[] read(String name) {
    return ask(new WireWriter().constant(Message.READ).text(name));
  }

  @Override
  public void write(Map<String, byte[]> files) {
    WireWriter out = new WireWriter().constant(Message.WRITE).number(files.size());
    files.forEach((name, content) -> out.text(name).bytes(content));
    ask(out);
  }

  private synchronized byte[] ask(WireWriter question) {
    try {
      question.sendTo(toHost);
      WireReader answer = WireReader.receive(fromHost);
      if (answer.flag()) {
        return answer.bytes();
      }
      throw new BadInput(answer.text());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static WireWriter serveRead(WireReader question, Disk disk) throws IOException {
    String name = question.text();
    return reply(() -> disk.read(name));
  }

  static WireWriter serveWrite(WireReader question, Disk disk) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int left = question.count(); left > 0; left--) {
      files.put(question.text(), question.bytes());
    }
    return reply(
        () -> {
          disk.write(files);
          return new byte[0];
        });
  }

  private static WireWriter reply(Supplier<byte[]> work) {
    try {
      return new WireWriter().flag(true).bytes(work.get());
    } catch (BadInput e) {
      return new WireWriter().flag(false).text(String.valueOf(e.getMessage()));
    }
  }
}
