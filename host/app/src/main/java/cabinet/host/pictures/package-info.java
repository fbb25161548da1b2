/** What the host's own screens show beside their lists. */
package cabinet.host.pictures;
