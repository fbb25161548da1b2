/**
 * The two supervised workers: {@link cabinet.system.worker.LocalWorker} runs an activity in this
 * process, and {@link cabinet.system.worker.ChildWorker} in another JVM.
 */
package cabinet.system.worker;
