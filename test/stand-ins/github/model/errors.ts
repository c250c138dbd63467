/** An error response, in GitHub's wording. */
export class ApiError extends Error {
  readonly status: number;
  readonly errors?: object[];
  readonly headers?: Record<string, string>;

  constructor(status: number, message: string, more: {errors?: object[]; headers?: Record<string, string>} = {}) {
    super(message);
    this.status = status;
    this.errors = more.errors;
    this.headers = more.headers;
  }
}

export function refuse(status: number, message: string): never {
  throw new ApiError(status, message);
}

export function notFound(): never {
  refuse(404, 'Not Found');
}

export function invalid(resource: string, field: string, message: string): never {
  throw new ApiError(422, 'Validation Failed', {errors: [{resource, code: 'custom', field, message}]});
}

export function limitLength(resource: string, field: string, text: string | null | undefined, maxLength: number): void {
  if (text && text.length > maxLength && Array.from(text).length > maxLength)
    invalid(resource, field, `${field} is too long (maximum is ${maxLength} characters)`);
}
