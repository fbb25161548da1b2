/** What an author does, with nothing but the packaged product. */
package cabinet.e2e.authoring;
