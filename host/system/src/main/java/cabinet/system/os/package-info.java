/** This process: its streams, its log, its clock, its supervised threads and its end. */
package cabinet.system.os;
