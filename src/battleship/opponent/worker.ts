import { parentPort } from "node:worker_threads";
import { perform } from "./tasks.ts";

parentPort?.on("message", ([name, input]) => parentPort?.postMessage(perform(name, input)));
