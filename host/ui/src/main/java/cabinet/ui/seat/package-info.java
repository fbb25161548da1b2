/** A person's {@link cabinet.ui.seat.Seat}, and what it needs from whoever runs it. */
package cabinet.ui.seat;
