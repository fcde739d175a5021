/** Selects a field's text and copies it. Returns false if the browser would only select it. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null) {
  field?.select();
  // Plain HTTP has no `navigator.clipboard`, so the old command goes first.
  if (document.execCommand("copy")) return true;
  return Boolean(
    await navigator.clipboard?.writeText(field?.value ?? "").then(
      () => true,
      () => false,
    ),
  );
}
