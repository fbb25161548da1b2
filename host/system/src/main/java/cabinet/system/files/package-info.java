/** The real disk: Cabinet's own folders, people's files, and the files that results go to. */
package cabinet.system.files;
