package cabinet.tools.course;

import cabinet.tools.submission.Upload;
import java.util.List;

/**
 * What one student handed in, not yet read.
 *
 * @param uploads their files, by the names that they gave them
 * @param notes what the teacher should know about how these were chosen
 */
record HandIn(Student student, List<Upload> uploads, List<String> notes) {}
