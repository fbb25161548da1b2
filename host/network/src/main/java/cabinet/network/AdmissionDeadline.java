package cabinet.network;

import cabinet.serve.limits.ServerLimits;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;

/**
 * Closes an HTTP connection that shows no good code in time. Jetty's idle timeout is not enough,
 * since every byte starts it again.
 */
final class AdmissionDeadline implements Connection.Listener {
  private static final String TIMER = AdmissionDeadline.class.getName();

  private final Scheduler scheduler;

  AdmissionDeadline(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Lets the connection of a request stay. */
  static void met(Request request) {
    cancel(request.getConnectionMetaData());
  }

  @Override
  public void onOpened(Connection connection) {
    if (connection instanceof ConnectionMetaData http) {
      Runnable close = () -> connection.getEndPoint().close();
      http.setAttribute(
          TIMER, scheduler.schedule(close, ServerLimits.ADMISSION_MILLIS, TimeUnit.MILLISECONDS));
    }
  }

  @Override
  public void onClosed(Connection connection) {
    if (connection instanceof ConnectionMetaData http) {
      cancel(http);
    }
  }

  private static void cancel(ConnectionMetaData http) {
    if (http.getAttribute(TIMER) instanceof Scheduler.Task timer) {
      timer.cancel();
    }
  }
}
