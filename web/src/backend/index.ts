/** The one place that chooses where the service runs. */

export { Refused, type Subscription, Unreachable } from "./backend";
export { httpBackend as backend } from "./http/client";
export { withRetries } from "./retries";
