
{
  const packed = document.getElementById("cabinet-packed");
  const text = atob(packed.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const script = document.createElement("script");
  script.id = "cabinet";
  script.text = new TextDecoder().decode(pako.inflate(bytes));
  packed.replaceWith(script);
}
