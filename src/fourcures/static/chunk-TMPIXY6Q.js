var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n3) {
  n3 && n3.parentNode && n3.remove();
}
function k(n3, t5, r4) {
  var i4, f5, u4, o5 = {}, e4 = arguments.length;
  for (u4 in t5) "key" == u4 ? i4 = t5[u4] : "ref" == u4 && "function" != typeof n3 ? f5 = t5[u4] : o5[u4] = t5[u4];
  return e4 > 2 && (o5.children = e4 > 3 ? d.call(arguments, 2) : r4), m(n3, o5, i4, f5, null);
}
function m(r4, i4, f5, u4, o5) {
  var e4 = { type: r4, props: i4, key: f5, ref: u4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o5 || ++t, __i: -1, __u: 0 };
  return !o5 && n.vnode && n.vnode(e4), e4;
}
function $(n3) {
  return n3.children;
}
function x(n3, t5) {
  this.props = n3, this.context = t5, this.__g = 0;
}
function S(n3, t5) {
  if (null != t5) {
    for (var r4; t5 < n3.__k.length; t5++) if ((r4 = n3.__k[t5]) && r4.__e) return r4.__e;
    if ("function" != typeof n3.type || n3.props.__P) return null;
  }
  return n3.__ && S(n3.__, n3.__i + 1);
}
function C(t5) {
  (8 & t5.__g || (t5.__g |= 8, i.push(t5), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t5, r4, e4, l4, c4, a5, s4, p4 = 1; i.length; ) if (n.__k && n.__k(), i.length > p4 && i.sort(o), t5 = i.shift(), p4 = i.length, t5 && 8 & t5.__g && (c4 = t5.__P) && (l4 = (r4 = t5.__v).__e, a5 = [], s4 = [], (e4 = _({ constructor: h }, r4)).__v = r4.__v + 1, n.vnode && n.vnode(e4), N(c4, e4, r4, t5.__n, c4.namespaceURI, 32 & r4.__u ? [l4] : null, a5, l4 || S(r4), 32 & r4.__u, s4), e4.__v = r4.__v, e4.__.__k[e4.__i] = e4, B(a5, e4, s4), r4.__ = r4.__e = null, e4.__e != l4)) for (; (e4 = e4.__) && e4.__c && !e4.props.__P; ) e4.__e = null, e4.__k.some(function(n3) {
      return n3 && (e4.__e = n3.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n3, t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, v4, d4, _5, g4, k4, b3 = i4.__k || y;
  for (w(t5) || (t5 = [t5]), l4 = H(r4, t5, b3, l4, g4 = t5.length), s4 = 0; s4 < g4; s4++) null != (v4 = r4.__k[s4]) && (h4 = ~v4.__i && b3[v4.__i] || p, v4.__i = s4, k4 = N(n3, v4, h4, f5, u4, o5, e4, l4, c4, a5), d4 = v4.__e, (h4.ref != v4.ref || 8 & h4.__u) && (h4.ref && E(h4.ref, null, v4, h4), v4.ref && a5.push(v4.ref, v4.__c || d4, v4)), _5 = _5 || d4, !(4 & v4.__u) || v4.__v && l4 && l4 == h4.__e && "function" == typeof v4.type ? "function" == typeof v4.type && void 0 !== k4 ? l4 = k4 : d4 && (l4 = d4.nextSibling) : l4 = I(v4, l4, n3, !h4.__v), h4.__ && (h4.__ = h4.__e = null), v4.__u &= -21);
  return r4.__e = _5, l4;
}
function H(n3, t5, r4, i4, f5) {
  var u4, o5, e4, l4, c4, a5, s4, p4, y5, v4 = r4.length, d4 = v4, _5 = 0, g4 = 0, k4 = n3.__k = Array(f5);
  for (u4 = 0; u4 < f5; u4++) null != (o5 = t5[u4]) && "boolean" != typeof o5 && "function" != typeof o5 ? ("object" != typeof o5 || o5.constructor === String ? o5 = k4[u4] = m(null, o5) : w(o5) ? o5 = k4[u4] = m($, { children: o5 }) : o5.constructor === h && o5.__b ? o5 = k4[u4] = m(o5.type, o5.props, o5.key, o5.ref, o5.__v) : k4[u4] = o5, l4 = u4 + _5, o5.__ = n3, o5.__b = n3.__b + 1, e4 = null, ~(c4 = o5.__i = A(o5, r4, l4, d4)) && (d4--, (e4 = r4[c4]) && (e4.__u |= 2)), e4 && e4.__v ? (o5.__u |= 16, c4 == l4 - 1 ? _5-- : c4 == l4 + 1 ? _5++ : c4 != l4 && (c4 > l4 ? _5-- : _5++, g4 = 1)) : (~c4 || (f5 > v4 ? _5-- : f5 < v4 && _5++), "function" != typeof o5.type && (o5.__u |= 4))) : k4[u4] = null;
  if (g4) {
    for (a5 = [], s4 = [], u4 = 0; u4 < f5; u4++) if ((o5 = k4[u4]) && 16 & o5.__u) {
      for (_5 = 0, p4 = a5.length; _5 < p4; ) a5[y5 = _5 + p4 >> 1] < o5.__i ? _5 = y5 + 1 : p4 = y5;
      a5[_5] = o5.__i, s4[u4] = _5 + 1;
    }
    for (_5 = a5.length; u4--; ) s4[u4] && (s4[u4] == _5 ? _5-- : k4[u4].__u |= 4);
  }
  if (d4) for (u4 = 0; u4 < v4; u4++) !(e4 = r4[u4]) || 2 & e4.__u || (e4.__e == i4 && (i4 = S(e4)), F(e4, e4));
  return i4;
}
function I(n3, t5, r4, i4) {
  var f5, u4, o5, e4, l4;
  if ("function" == typeof n3.type) {
    if (n3.props.__P) return t5;
    if (f5 = n3.__k) for (u4 = 0; u4 < f5.length; u4++) (o5 = f5[u4]) && (o5.__ = n3, t5 = I(o5, t5, r4, false));
    return t5;
  }
  for (t5 && !t5.parentNode && (t5 = S(n3)) && !t5.parentNode && (t5 = null), e4 = n3.__e, l4 = t5; l4 && 8 == l4.nodeType; ) l4 = l4.nextSibling;
  for (e4 != l4 && (!i4 && r4.moveBefore && e4.parentNode ? r4.moveBefore(e4, t5) : r4.insertBefore(e4, t5 || null)), t5 = e4; (t5 = t5 && t5.nextSibling) && 8 == t5.nodeType && !t5.data.startsWith("$s"); ) ;
  return t5;
}
function A(n3, t5, r4, i4) {
  var f5, u4 = n3.key, o5 = n3.type, e4 = t5[r4], l4 = e4 && !(2 & e4.__u);
  if (null === e4 && null == u4 || l4 && u4 == e4.key && o5 == e4.type) return r4;
  if (i4 > (l4 ? 1 : 0)) {
    for (f5 = r4 - 1; f5 >= 0; f5--) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
    for (f5 = r4 + 1; f5 < t5.length; f5++) if ((e4 = t5[f5]) && !(2 & e4.__u) && u4 == e4.key && o5 == e4.type) return f5;
  }
  return -1;
}
function O(n3, t5, r4) {
  null == r4 && (r4 = ""), "-" == t5[0] ? n3.setProperty(t5, r4) : n3[t5] = r4;
}
function P(n3, t5, r4, i4, f5) {
  var u4, o5;
  if ("style" == t5) if ("string" == typeof r4) n3.style.cssText = r4;
  else {
    if ("string" == typeof i4 && (n3.style.cssText = i4 = ""), i4) for (t5 in i4) r4 && t5 in r4 || O(n3.style, t5);
    if (r4) for (t5 in r4) i4 && r4[t5] === i4[t5] || O(n3.style, t5, r4[t5]);
  }
  else if ("o" == t5[0] && "n" == t5[1]) "function" != typeof r4 && (r4 = null), (n3.__e || (n3.__e = {}))[t5] = r4, r4 && "function" == typeof i4 || (o5 = a[t5] || (a[t5] = T(t5)), (n3.__a || (n3.__a = {}))[t5] = c, u4 = t5 != (t5 = t5.replace(l, "$1")), (t5 = t5.slice(2))[0] < "a" && (t5 = t5.toLowerCase()), r4 ? n3.addEventListener(t5, o5, u4) : n3.removeEventListener(t5, o5, u4));
  else {
    if ("http://www.w3.org/2000/svg" == f5) t5 = t5.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t5 && "height" != t5 && "href" != t5 && "list" != t5 && "form" != t5 && "tabIndex" != t5 && "download" != t5 && "rowSpan" != t5 && "colSpan" != t5 && "role" != t5 && "popover" != t5 && t5 in n3) try {
      return void (n3[t5] = null == r4 ? "" : r4);
    } catch (n4) {
    }
    if ("function" == typeof r4) return;
    null == r4 || false === r4 && "-" != t5[4] ? n3.removeAttribute(t5) : n3.setAttribute(t5, "popover" == t5 && 1 == r4 ? "" : r4);
  }
}
function T(t5) {
  return function(r4) {
    var i4 = this.__e;
    if (i4) {
      if (i4 = i4[t5], null == r4[e]) r4[e] = c++;
      else if (r4[e] < this.__a[t5]) return;
      return i4(n.event ? n.event(r4) : r4);
    }
  };
}
function N(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, p4, v4, w4, d4, k4, b3, m5, M, C4, j5, H2, I2, q2, A4, O4, P4, T3, N2 = r4.type;
  if (r4.constructor !== h) return null;
  128 & i4.__u && (c4 = 32 & i4.__u, s4 = i4.__c.__z) && (r4.__u |= c4, p4 = o5 = [], 8 == s4.nodeType ? l4 = V(s4, o5) : o5.push(s4), l4 = o5[0] || l4), (s4 = n.__b) && s4(r4);
  n: if ("function" == typeof N2) {
    v4 = e4.length;
    try {
      if (m5 = r4.props, M = (s4 = N2.prototype) && s4.render, C4 = (s4 = N2.contextType) && f5[s4.__c], j5 = s4 ? C4 ? C4.props.value : s4.__ : f5, (w4 = i4.__c) ? (r4.__c = w4, 2 & w4.__g && (w4.__g |= 1)) : (M ? r4.__c = w4 = new N2(m5, j5) : (r4.__c = w4 = new x(m5, j5), w4.constructor = N2, w4.render = G), C4 && C4.sub(w4), w4.state || (w4.state = {}), w4.__n = f5, w4.__g |= 8, w4.__h = [], w4.__k = []), M && (w4.__s || (w4.__s = w4.state), N2.getDerivedStateFromProps && (w4.__s == w4.state && (w4.__s = _({}, w4.__s)), _(w4.__s, N2.getDerivedStateFromProps(m5, w4.__s)))), d4 = w4.props, k4 = w4.state, w4.__v = r4, i4.__c) {
        if (m5 !== d4 && M && !N2.getDerivedStateFromProps && w4.componentWillReceiveProps && w4.componentWillReceiveProps(m5, j5), r4.__v == i4.__v && !(8 & w4.__g) || !(4 & w4.__g) && w4.shouldComponentUpdate && false === w4.shouldComponentUpdate(m5, w4.__s, j5)) {
          r4.__v != i4.__v && (w4.props = m5, w4.state = w4.__s, w4.__g &= -9), r4.__e = i4.__e, r4.__k = i4.__k, r4.__k.some(function(n3) {
            n3 && (n3.__ = r4);
          }), y.push.apply(w4.__h, w4.__k), w4.__k = [], w4.__h.length && e4.push(w4), l4 = S(i4);
          break n;
        }
        w4.componentWillUpdate && w4.componentWillUpdate(m5, w4.__s, j5), M && w4.componentDidUpdate && w4.__h.push(function() {
          w4.componentDidUpdate(d4, k4, b3);
        });
      } else M && !N2.getDerivedStateFromProps && w4.componentWillMount && w4.componentWillMount(), M && w4.componentDidMount && w4.__h.push(w4.componentDidMount);
      w4.context = j5, w4.props = m5, w4.__P = t5, w4.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w4.__g &= -9, H2 && H2(r4), s4 = w4.render(w4.props, w4.state = w4.__s, w4.context);
      } while (8 & w4.__g && --I2);
      M && (y.push.apply(w4.__h, w4.__k), w4.__k = []), w4.state = w4.__s, w4.getChildContext && (f5 = _({}, f5, w4.getChildContext())), M && i4.__c && w4.getSnapshotBeforeUpdate && (b3 = w4.getSnapshotBeforeUpdate(d4, k4)), q2 = s4 && s4.type === $ && null == s4.key ? s4.props.children : s4, m5.__P && (s4 = l4, u4 = (t5 = m5.__P).namespaceURI, c4 = o5 = null, i4.props && i4.props.__P != t5 && (i4.__k.some(function(n3) {
        n3 && F(n3, n3);
      }), i4.__k = null), l4 = i4.__k && S(i4, 0)), l4 = L(t5, q2, r4, i4, f5, u4, o5, e4, l4, c4, a5), m5.__P && (r4.__e = null, l4 = s4), r4.__u &= -161, p4 && p4.some(g), w4.__h.length && e4.push(w4), 1 & w4.__g && (w4.__g &= -4);
    } catch (t6) {
      if (e4.length = v4, r4.__v = null, c4 || o5) if (t6 && t6.then) {
        if (r4.__u |= 128 | c4, o5) {
          for (~(P4 = o5.indexOf(l4 || void 0)) || (P4 = o5.length); (T3 = o5[P4 - 1]) && 8 == T3.nodeType; ) P4--;
          for (; P4 < o5.length; P4++) if (T3 = o5[P4]) if (o5[P4] = null, A4) {
            if (T3 == O4) break;
          } else {
            if (8 != T3.nodeType) break;
            T3.data.startsWith("$s") && (O4 = V(A4 = T3));
          }
        }
        if (!A4) {
          for (; l4 && 8 == l4.nodeType && l4.nextSibling; ) l4 = l4.nextSibling;
          A4 = l4;
        }
        (s4 = V(A4 = r4.__c.__z || (r4.__c.__z = A4))) ? (r4.__e = A4, l4 = s4) : r4.__e = l4, l4 = l4 && l4.nextSibling;
      } else o5 && o5.some(g);
      else r4.__e = i4.__e;
      r4.__k || (r4.__k = i4.__k || []), r4.__k.some(function(n3) {
        n3 && (n3.__ = r4);
      }), t6 && t6.then || z(r4), (s4 = i4.__c) && s4.__v != r4 && ((r4.__c = s4).__v = r4), n.__e(t6, r4, i4);
    }
  } else l4 = r4.__e = D(i4.__e, r4, i4, f5, u4, o5, e4, c4, a5, t5);
  return (s4 = n.diffed) && s4(r4), l4;
}
function V(n3, t5) {
  if (n3 && 8 == n3.nodeType && n3.data.startsWith("$s")) for (var r4 = 1; n3 = n3.nextSibling; ) {
    if (8 == n3.nodeType) {
      if (n3.data.startsWith("$s")) r4++;
      else if (n3.data.startsWith("/$s") && !--r4) return n3;
    }
    t5 && t5.push(n3);
  }
}
function z(n3) {
  n3 && (n3.__c && (n3.__c.__g |= 4), n3.__k && n3.__k.some(z));
}
function B(t5, r4, i4) {
  for (var f5 = 0; f5 < i4.length; ) E(i4[f5++], i4[f5++], i4[f5++]);
  n.__c && n.__c(r4, t5), t5.some(function(r5) {
    try {
      t5 = r5.__h, r5.__h = [], t5.some(function(n3) {
        n3.call(r5);
      });
    } catch (t6) {
      n.__e(t6, r5.__v);
    }
  });
}
function D(t5, r4, i4, f5, u4, o5, e4, l4, c4, a5) {
  var s4, h4, y5, w4, _5, k4, b3, m5, M = i4.props || p, $2 = r4.props, x4 = r4.type;
  if ("svg" == x4 ? u4 = "http://www.w3.org/2000/svg" : "math" == x4 ? u4 = "http://www.w3.org/1998/Math/MathML" : u4 || (u4 = "http://www.w3.org/1999/xhtml"), o5) {
    for (s4 = 0; s4 < o5.length; s4++) if ((_5 = o5[s4]) && (x4 ? _5.localName == x4 : 3 == _5.nodeType)) {
      t5 = _5, o5[s4] = null;
      break;
    }
  }
  if (!t5) {
    if (m5 = a5.ownerDocument || document, !x4) return m5.createTextNode($2);
    t5 = m5.createElementNS(u4, x4, $2.is ? $2 : a5), l4 && (n.__m && n.__m(r4, o5), l4 = false), o5 = null;
  }
  if (x4) {
    if (a5 = "template" == x4 && t5.content || t5, o5 = "textarea" == x4 && null != $2.defaultValue ? null : o5 && d.call(a5.childNodes), !l4 && o5) for (M = {}, s4 = 0; s4 < t5.attributes.length; s4++) M[(_5 = t5.attributes[s4]).name] = _5.value;
    for (s4 in M) _5 = M[s4], "dangerouslySetInnerHTML" == s4 ? y5 = _5 : "children" == s4 || s4 in $2 || "value" == s4 && "defaultValue" in $2 || "checked" == s4 && "defaultChecked" in $2 || P(t5, s4, null, _5, u4);
    for (s4 in $2) _5 = $2[s4], "children" == s4 ? w4 = _5 : "dangerouslySetInnerHTML" == s4 ? h4 = _5 : "value" == s4 ? k4 = _5 : "checked" == s4 ? b3 = _5 : l4 && "function" != typeof _5 || M[s4] === _5 || P(t5, s4, _5, M[s4], u4);
    h4 ? (l4 || y5 && (h4.__html == y5.__html || h4.__html == t5.innerHTML) || (t5.innerHTML = h4.__html), r4.__k = []) : (y5 && (t5.textContent = ""), ("foreignObject" == x4 || "http://www.w3.org/1998/Math/MathML" == u4 && v.test(x4)) && (u4 = "http://www.w3.org/1999/xhtml"), L(a5, w4, r4, i4, f5, u4, o5, e4, o5 ? o5[0] : i4.__k && S(i4, 0), l4, c4), o5 && o5.some(g)), l4 && "textarea" != x4 || (s4 = "value", "progress" == x4 && null == k4 ? t5.removeAttribute(s4) : null == k4 || k4 === t5[s4] && ("progress" != x4 || k4) || P(t5, s4, k4, M[s4], u4), s4 = "checked", null != b3 && b3 != t5[s4] && P(t5, s4, b3, M[s4], u4));
  } else M === $2 || l4 && t5.data == $2 || (t5.data = $2);
  return t5;
}
function E(t5, r4, i4, f5) {
  try {
    "function" == typeof t5 ? r4 ? r4.__x = t5(r4) || 1 : f5 && (f5 = f5.__c || f5.__e) && (r4 = f5.__x) && (f5.__x = null, "function" == typeof r4 ? r4() : t5(null)) : t5.current = r4;
  } catch (t6) {
    n.__e(t6, i4);
  }
}
function F(t5, r4, i4) {
  var f5, u4, o5, e4;
  if (n.unmount && n.unmount(t5), !(f5 = t5.ref) || f5.current && f5.current != t5.__e || E(f5, null, r4, t5), f5 = t5.__c) {
    if (f5.componentWillUnmount) try {
      f5.componentWillUnmount();
    } catch (t6) {
      n.__e(t6, r4);
    }
    f5.__P = f5.__n = null;
  }
  if (f5 = t5.__k) for (e4 = 0; e4 < f5.length; e4++) f5[e4] && F(f5[e4], r4, "function" != typeof t5.type || i4 && !t5.props.__P);
  i4 || ((f5 = t5.__c) && (f5 = f5.__z) && (u4 = V(f5, o5 = [])) && (f5 == t5.__e && o5.some(g), g(u4), g(f5)), g(t5.__e)), t5.__e = t5.__c = t5.__ = null;
}
function G(n3, t5, r4) {
  return this.constructor(n3, r4);
}
function J(t5, r4) {
  var i4, f5, u4, o5;
  n.__ && n.__(t5, r4), 9 == r4.nodeType && (r4 = r4.documentElement), f5 = (i4 = t5 && 32 & t5.__u) ? null : r4.__k, r4.__k = m($, { children: [t5] }), u4 = [], o5 = [], N(r4, r4.__k, f5 || p, p, r4.namespaceURI, f5 ? null : r4.firstChild ? d.call(r4.childNodes) : null, u4, f5 ? f5.__e : r4.firstChild, i4, o5), B(u4, r4.__k, o5), r4.__k.props.children = null;
}
n = { __e: function(n3, t5, r4, i4) {
  for (var f5, o5, e4; t5 = t5.__; ) if ((f5 = t5.__c) && (t5 = f5.__v) && !(1 & f5.__g)) {
    f5.__g |= 4;
    try {
      if ((e4 = (o5 = f5.constructor) && o5.getDerivedStateFromError) && f5.setState(o5.getDerivedStateFromError(n3)), f5.componentDidCatch && (f5.componentDidCatch(n3, i4 || {}), e4 = 1), e4 && 8 & f5.__g) return void (f5.__g |= 2);
    } catch (t6) {
      n3 = t6;
    }
  }
  throw u = 0, n3;
} }, t = 0, r = function(n3) {
  return null != n3 && n3.constructor === h;
}, x.prototype.setState = function(n3, t5) {
  var r4 = this.__s;
  r4 && r4 != this.state || (r4 = this.__s = _({}, this.state)), "function" == typeof n3 && (n3 = n3(_({}, r4), this.props)), n3 && (_(r4, n3), this.__v && (t5 && this.__k.push(t5), C(this)));
}, x.prototype.forceUpdate = function(n3) {
  this.__v && (this.__g |= 4, n3 && this.__h.push(n3), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n3, t5) {
  return n3.__v.__b - t5.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u2;
var o2 = Object.is;
var i2 = 0;
var f2 = [];
var c2 = [];
var e2 = n;
var a2 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n3) {
  var u4 = t2++;
  e2.__h && e2.__h(r2, u4, i2 || n3), i2 = 0;
  var o5 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o5.__[u4] || (o5.__[u4] = {});
}
function s2(n3) {
  return i2 = 1, p2(D2, n3);
}
function p2(n3, t5, u4) {
  var i4, f5 = m2(2);
  return f5.t = n3, f5.__c || (f5.__ = [u4 ? u4(t5) : D2(void 0, t5), function(n4) {
    var t6 = (f5.__N || f5.__)[0], r4 = f5.t(t6, n4);
    o2(t6, r4) || (f5.__N = [r4, f5.__[1]], f5.__c.setState({}));
  }], f5.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i4 = r2.shouldComponentUpdate, function(n4, t6, r4) {
    var u5 = this.__H;
    if (!u5) return true;
    var f6 = false, c4 = this.props != n4;
    if (u5.__.some(function(n5) {
      n5.__N && (f6 = true, o2(n5.__[0], n5.__N[0]) || (c4 = true));
    }), i4) {
      var e4 = i4.call(this, n4, t6, r4);
      return f6 ? e4 || c4 : e4;
    }
    return !f6 || c4;
  }))), f5.__;
}
function y2(n3, t5) {
  var u4 = m2(3);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = true, u4.__ = n3, u4.u = t5, r2.__H.__h.push(u4));
}
function d2(n3, t5) {
  var u4 = m2(4);
  !e2.__s && C2(u4.__H, t5) && (u4.__P = false, u4.__ = n3, u4.u = t5, r2.__h.push(u4));
}
function _2(n3) {
  return i2 = 5, A2(function() {
    return { current: n3 };
  }, []);
}
function A2(n3, t5) {
  var r4 = m2(7);
  return C2(r4.__H, t5) && (r4.__ = n3(), r4.__H = t5), r4.__;
}
function j2() {
  for (var n3 = m2(11), t5 = r2.__v; !n3.__; ) {
    var u4 = t5.__c || t5, o5 = u4.__m || !t5.__ && (u4.__m = ["P0", 0]);
    o5 && (n3.__ = o5[0] + "-" + o5[1]++), t5 = t5.__;
  }
  return n3.__;
}
function x2(n3) {
  for (var t5, r4 = [], u4 = function() {
    try {
      z2(t5);
    } catch (u5) {
      n3 ? e2.__e(u5, { __: (t5 = t5.__P) && t5.__v }) : (t5.__c = function() {
        throw u5;
      }, r4.push(t5));
    }
  }; t5 = c2.shift(); ) u4();
  c2 = r4;
}
function O2() {
  var n3;
  do {
    for (x2(1); n3 = f2.shift(); ) {
      var t5 = n3.__H;
      if (n3.__P && t5) try {
        t5.__h.some(z2), t5.__h.some(B2), t5.__h = [];
      } catch (r4) {
        t5.__h = [], e2.__e(r4, n3.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n3) {
  a2 && a2(n3);
  var u4 = n3.__c, o5 = u4.__H;
  o5 && (r2 == u4 ? u4.__h = [] : (o5.__h.some(z2), o5.__h.some(B2)), o5.__h = [], o5.__.some(function(n4) {
    n4.__N && (n4.__ = n4.__N), n4.u = n4.__N = void 0;
  })), r2 = u4, t2 = 0;
}, e2.diffed = function(n3) {
  v2 && v2(n3);
  var t5 = n3.__c;
  t5 && t5.__H && (t5.__H.__h.length && k2(f2.push(t5)), t5.__H.__.some(function(n4) {
    n4.u && (n4.__H = n4.u);
  })), r2 = null;
}, e2.__c = function(n3, t5) {
  t5.some(function(n4) {
    try {
      n4.__h.some(z2), n4.__h = n4.__h.filter(function(n5) {
        return !n5.__ || B2(n5);
      });
    } catch (t6) {
      n4.__h = [function() {
        throw t6;
      }];
    }
  }), l2 && l2(n3, t5);
}, e2.unmount = function(n3) {
  h2 && h2(n3);
  var t5, r4, u4 = n3.__c;
  u4 && u4.__H && (u4.__H.__.some(function(u5) {
    try {
      if (u5.__P && u5.__c) {
        if (void 0 === r4) {
          for (r4 = n3.__; r4 && (!r4.__c || !r4.__c.__P); ) r4 = r4.__;
          r4 = r4 && r4.__c;
        }
        u5.__P = r4, k2(c2.push(u5));
      } else z2(u5);
    } catch (n4) {
      t5 = n4;
    }
  }), u4.__H = void 0, t5 && e2.__e(t5, u4.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n3) {
  var t5 = function() {
    clearTimeout(r4), P2 && cancelAnimationFrame(u4), setTimeout(n3);
  }, r4 = setTimeout(t5, 35), u4 = P2 && requestAnimationFrame(t5);
}
function k2(n3) {
  1 != n3 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n3) {
  var t5 = n3.__c;
  "function" == typeof t5 && (n3.__c = void 0, t5());
}
function B2(n3) {
  n3.__c = n3.__();
}
function C2(n3, t5) {
  return !n3 || n3.length != t5.length || t5.some(function(t6, r4) {
    return !o2(t6, n3[r4]);
  });
}
function D2(n3, t5) {
  return "function" == typeof t5 ? t5(n3) : t5;
}

// node_modules/@preact/signals-core/dist/signals-core.module.js
var i3 = /* @__PURE__ */ Symbol.for("preact-signals");
function t3() {
  if (!(e3 > 1)) {
    var i4, t5 = false;
    !(function() {
      var i5 = c3;
      c3 = void 0;
      while (void 0 !== i5) {
        var t6 = i5.S;
        if (t6.v === i5.v) {
          for (var n4 = t6.t; void 0 !== n4; n4 = n4.x) if (n4.i === i5.i) n4.i = t6.i;
        }
        i5 = i5.o;
      }
    })();
    while (void 0 !== v3) {
      var n3 = v3;
      v3 = void 0;
      h3++;
      while (void 0 !== n3) {
        var r4 = n3.u;
        n3.u = void 0;
        n3.f &= -3;
        if (!(8 & n3.f) && w2(n3)) try {
          n3.c();
        } catch (n4) {
          if (!t5) {
            i4 = n4;
            t5 = true;
          }
        }
        n3 = r4;
      }
    }
    h3 = 0;
    e3--;
    if (t5) throw i4;
  } else e3--;
}
function n2(i4) {
  if (e3 > 0) return i4();
  u3 = ++s3;
  e3++;
  try {
    return i4();
  } finally {
    t3();
  }
}
var r3;
var o3 = void 0;
function f3(i4) {
  var t5 = o3, n3 = r3;
  o3 = void 0;
  r3 = void 0;
  try {
    return i4();
  } finally {
    o3 = t5;
    r3 = n3;
  }
}
var v3 = void 0;
var e3 = 0;
var h3 = 0;
var s3 = 0;
var u3 = 0;
var c3 = void 0;
var a3 = 0;
function d3(i4) {
  if (void 0 !== o3) {
    var t5 = i4.n;
    if (void 0 === t5 || t5.t !== o3) {
      t5 = { i: 0, S: i4, p: o3.s, n: void 0, t: o3, e: void 0, x: void 0, r: t5 };
      if (void 0 !== o3.s) o3.s.n = t5;
      o3.s = t5;
      i4.n = t5;
      if (32 & o3.f) i4.S(t5);
      return t5;
    } else if (-1 === t5.i) {
      t5.i = 0;
      if (void 0 !== t5.n) {
        t5.n.p = t5.p;
        if (void 0 !== t5.p) t5.p.n = t5.n;
        t5.p = o3.s;
        t5.n = void 0;
        o3.s.n = t5;
        o3.s = t5;
      }
      return t5;
    }
  }
}
function l3(i4, t5) {
  this.v = i4;
  this.i = 0;
  this.n = void 0;
  this.t = void 0;
  this.l = 0;
  this.W = null == t5 ? void 0 : t5.watched;
  this.Z = null == t5 ? void 0 : t5.unwatched;
  this.name = null == t5 ? void 0 : t5.name;
}
l3.prototype.brand = i3;
l3.prototype.h = function() {
  return true;
};
l3.prototype.S = function(i4) {
  var t5 = this, n3 = this.t;
  if (n3 !== i4 && void 0 === i4.e) {
    i4.x = n3;
    this.t = i4;
    if (void 0 !== n3) n3.e = i4;
    else f3(function() {
      var i5;
      null == (i5 = t5.W) || i5.call(t5);
    });
  }
};
l3.prototype.U = function(i4) {
  var t5 = this;
  if (void 0 !== this.t) {
    var n3 = i4.e, r4 = i4.x;
    if (void 0 !== n3) {
      n3.x = r4;
      i4.e = void 0;
    }
    if (void 0 !== r4) {
      r4.e = n3;
      i4.x = void 0;
    }
    if (i4 === this.t) {
      this.t = r4;
      if (void 0 === r4) f3(function() {
        var i5;
        null == (i5 = t5.Z) || i5.call(t5);
      });
    }
  }
};
l3.prototype.subscribe = function(i4) {
  var t5 = this;
  return x3(function() {
    var n3 = t5.value;
    f3(function() {
      return i4(n3);
    });
  }, { name: "sub" });
};
l3.prototype.valueOf = function() {
  return this.value;
};
l3.prototype.toString = function() {
  return this.value + "";
};
l3.prototype.toJSON = function() {
  return this.value;
};
l3.prototype.peek = function() {
  var i4 = this;
  return f3(function() {
    return i4.value;
  });
};
Object.defineProperty(l3.prototype, "value", { get: function() {
  var i4 = d3(this);
  if (void 0 !== i4) i4.i = this.i;
  return this.v;
}, set: function(i4) {
  if (i4 !== this.v) {
    if (h3 > 100) throw new Error("Cycle detected");
    !(function(i5) {
      if (0 !== e3 && 0 === h3) {
        if (i5.l !== u3) {
          i5.l = u3;
          c3 = { S: i5, v: i5.v, i: i5.i, o: c3 };
        }
      }
    })(this);
    this.v = i4;
    this.i++;
    a3++;
    e3++;
    try {
      for (var n3 = this.t; void 0 !== n3; n3 = n3.x) n3.t.N();
    } finally {
      t3();
    }
  }
} });
function y3(i4, t5) {
  return new l3(i4, t5);
}
function w2(i4) {
  for (var t5 = i4.s; void 0 !== t5; t5 = t5.n) if (t5.S.i !== t5.i || !t5.S.h() || t5.S.i !== t5.i) return true;
  return false;
}
function b(i4) {
  for (var t5 = i4.s; void 0 !== t5; t5 = t5.n) {
    var n3 = t5.S.n;
    if (void 0 !== n3) t5.r = n3;
    t5.S.n = t5;
    t5.i = -1;
    if (void 0 === t5.n) {
      i4.s = t5;
      break;
    }
  }
}
function _3(i4) {
  var t5 = i4.s, n3 = void 0;
  while (void 0 !== t5) {
    var r4 = t5.p;
    if (-1 === t5.i) {
      t5.S.U(t5);
      if (void 0 !== r4) r4.n = t5.n;
      if (void 0 !== t5.n) t5.n.p = r4;
    } else n3 = t5;
    t5.S.n = t5.r;
    if (void 0 !== t5.r) t5.r = void 0;
    t5 = r4;
  }
  i4.s = n3;
}
function j3(i4, t5) {
  l3.call(this, void 0, t5);
  this.x = i4;
  this.s = void 0;
  this.g = a3 - 1;
  this.f = 4;
}
j3.prototype = new l3();
j3.prototype.h = function() {
  this.f &= -3;
  if (1 & this.f) return false;
  if (32 == (36 & this.f)) return true;
  this.f &= -5;
  if (this.g === a3) return true;
  this.g = a3;
  this.f |= 1;
  if (this.i > 0 && !w2(this)) {
    this.f &= -2;
    return true;
  }
  var i4 = o3;
  try {
    b(this);
    o3 = this;
    var t5 = this.x();
    if (16 & this.f || this.v !== t5 || 0 === this.i) {
      this.v = t5;
      this.f &= -17;
      this.i++;
    }
  } catch (i5) {
    this.v = i5;
    this.f |= 16;
    this.i++;
  }
  o3 = i4;
  _3(this);
  this.f &= -2;
  return true;
};
j3.prototype.S = function(i4) {
  if (void 0 === this.t) {
    this.f |= 36;
    for (var t5 = this.s; void 0 !== t5; t5 = t5.n) t5.S.S(t5);
  }
  l3.prototype.S.call(this, i4);
};
j3.prototype.U = function(i4) {
  if (void 0 !== this.t) {
    l3.prototype.U.call(this, i4);
    if (void 0 === this.t) {
      this.f &= -33;
      for (var t5 = this.s; void 0 !== t5; t5 = t5.n) t5.S.U(t5);
    }
  }
};
j3.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 6;
    for (var i4 = this.t; void 0 !== i4; i4 = i4.x) i4.t.N();
  }
};
Object.defineProperty(j3.prototype, "value", { get: function() {
  if (1 & this.f) throw new Error("Cycle detected");
  var i4 = d3(this);
  this.h();
  if (void 0 !== i4) i4.i = this.i;
  if (16 & this.f) throw this.v;
  return this.v;
} });
function p3(i4, t5) {
  return new j3(i4, t5);
}
function O3(i4) {
  var n3 = i4.j;
  i4.j = void 0;
  if ("function" == typeof n3) {
    e3++;
    var r4 = o3;
    o3 = void 0;
    try {
      n3();
    } catch (t5) {
      i4.x = void 0;
      i4.f &= -2;
      i4.f |= 8;
      m3(i4);
      throw t5;
    } finally {
      o3 = r4;
      t3();
    }
  }
}
function m3(i4) {
  for (var t5 = i4.s; void 0 !== t5; t5 = t5.n) t5.S.U(t5);
  i4.s = void 0;
  O3(i4);
}
function g3(i4) {
  if (o3 !== this) throw new Error("Out-of-order effect");
  _3(this);
  o3 = i4;
  this.f &= -2;
  try {
    if (8 & this.f) m3(this);
  } finally {
    t3();
  }
}
function S2(i4, t5) {
  this.x = i4;
  this.j = void 0;
  this.s = void 0;
  this.u = void 0;
  this.f = 32;
  this.name = null == t5 ? void 0 : t5.name;
  if (r3) r3.push(this);
}
S2.prototype.c = function() {
  var i4 = this.S();
  try {
    if (8 & this.f) return;
    if (void 0 === this.x) return;
    var t5 = this.x();
    if ("function" == typeof t5) this.j = t5;
  } finally {
    i4();
  }
};
S2.prototype.S = function() {
  if (1 & this.f) throw new Error("Cycle detected");
  this.f |= 1;
  this.f &= -9;
  O3(this);
  b(this);
  e3++;
  var i4 = o3;
  o3 = this;
  return g3.bind(this, i4);
};
S2.prototype.N = function() {
  if (!(2 & this.f)) {
    this.f |= 2;
    this.u = v3;
    v3 = this;
  }
};
S2.prototype.d = function() {
  this.x = void 0;
  this.f |= 8;
  if (!(1 & this.f)) m3(this);
};
S2.prototype.dispose = function() {
  this.d();
};
function x3(i4, t5) {
  var n3 = new S2(i4, t5);
  try {
    n3.c();
  } catch (i5) {
    n3.d();
    throw i5;
  }
  var r4 = n3.d.bind(n3);
  r4[Symbol.dispose] = r4;
  return r4;
}

// node_modules/@preact/signals/dist/signals.module.js
var m4;
var y4;
var _4;
var b2 = "undefined" != typeof window && !!window.__PREACT_SIGNALS_DEVTOOLS__;
var w3 = [];
x3(function() {
  m4 = this.N;
})();
function k3(n3, i4) {
  n[n3] = i4.bind(null, n[n3] || function() {
  });
}
function A3(n3) {
  if (_4) {
    var i4 = _4;
    _4 = void 0;
    i4();
  }
  _4 = n3 && n3.S();
}
function q(n3) {
  var i4 = this, r4 = n3.data, t5 = useSignal(r4);
  t5.name = "ReactiveDom";
  t5.value = r4;
  var e4 = A2(function() {
    var n4 = i4, r5 = i4.__v;
    while (r5 = r5.__) if (r5.__c) {
      r5.__c.__$f |= 4;
      break;
    }
    var f5 = p3(function() {
      var n5 = t5.value.value;
      return 0 === n5 ? 0 : true === n5 ? "" : n5 || "";
    }), e5 = p3(function() {
      return !Array.isArray(f5.value) && !r(f5.value);
    }), u5 = x3(function() {
      this.N = C3;
      if (e5.value) {
        var i5 = f5.value;
        if (n4.__v && n4.__v.__e && 3 === n4.__v.__e.nodeType) n4.__v.__e.data = i5;
      }
    }), a6 = i4.__$u.d;
    i4.__$u.d = function() {
      u5();
      a6.call(this);
    };
    return [e5, f5];
  }, []), u4 = e4[0], a5 = e4[1];
  return u4.value ? a5.peek() : a5.value;
}
q.displayName = "ReactiveTextNode";
Object.defineProperties(l3.prototype, { constructor: { configurable: true, value: k($, null).constructor }, type: { configurable: true, value: q }, props: { configurable: true, get: function() {
  var n3 = this;
  return { data: { get value() {
    return n3.value;
  } } };
} }, __b: { configurable: true, value: 1 } });
k3("__b", function(n3, i4) {
  A3();
  y4 = void 0;
  if ("string" == typeof i4.type) {
    var r4, t5 = i4.props;
    for (var o5 in t5) if ("children" !== o5) {
      var f5 = t5[o5];
      if (f5 instanceof l3) {
        if (!r4) i4.__np = r4 = {};
        r4[o5] = f5;
        t5[o5] = f5.peek();
      }
    }
  }
  n3(i4);
});
k3("__r", function(n3, r4) {
  n3(r4);
  if (r4.type !== $) {
    A3();
    var t5, o5 = r4.__c;
    if (o5) {
      o5.__$f &= -2;
      if (void 0 === (t5 = o5.__$u)) o5.__$u = t5 = (function(n4, i4) {
        var r5;
        x3(function() {
          r5 = this;
        }, { name: i4 });
        r5.c = n4;
        return r5;
      })(/* @__PURE__ */ (function(n4) {
        return function() {
          var i4;
          if (b2) null == (i4 = this.y) || i4.call(this);
          n4.__$f |= 1;
          n4.setState({});
        };
      })(o5), "function" == typeof r4.type ? r4.type.displayName || r4.type.name : "");
    }
    y4 = o5;
    A3(t5);
  }
});
k3("__e", function(n3, i4, r4, t5) {
  A3();
  y4 = void 0;
  n3(i4, r4, t5);
});
k3("diffed", function(n3, i4) {
  A3();
  y4 = void 0;
  var r4;
  if ("string" == typeof i4.type && (r4 = i4.__e)) {
    var t5 = i4.__np, o5 = i4.props, f5 = r4.U;
    if (f5) for (var e4 in f5) {
      var u4 = f5[e4];
      if (!(void 0 === u4 || t5 && e4 in t5)) {
        u4.d();
        f5[e4] = void 0;
      }
    }
    if (t5) {
      if (!f5) {
        f5 = {};
        r4.U = f5;
      }
      for (var a5 in t5) {
        var c4 = f5[a5], v4 = t5[a5];
        if (void 0 === c4) {
          c4 = S3(r4, a5, v4, o5);
          f5[a5] = c4;
        } else c4.o(v4, o5);
      }
    }
  }
  n3(i4);
});
function S3(n3, i4, r4, t5) {
  var o5 = i4 in n3 && void 0 === n3.ownerSVGElement, f5 = y3(r4);
  return { o: function(n4, i5) {
    f5.value = n4;
    t5 = i5;
  }, d: x3(function() {
    this.N = C3;
    var r5 = f5.value.value;
    if (t5[i4] !== r5) {
      t5[i4] = r5;
      if (o5) n3[i4] = r5;
      else if (null != r5 && (false !== r5 || "-" === i4[4])) n3.setAttribute(i4, r5);
      else n3.removeAttribute(i4);
    }
  }) };
}
k3("unmount", function(n3, i4) {
  if ("string" == typeof i4.type) {
    var r4 = i4.__e;
    if (r4) {
      var t5 = r4.U;
      if (t5) {
        r4.U = void 0;
        for (var o5 in t5) {
          var f5 = t5[o5];
          if (f5) f5.d();
        }
      }
    }
    var e4 = i4.__np;
    if (e4) {
      var u4 = i4.props;
      for (var a5 in e4) u4[a5] = e4[a5];
    }
    i4.__np = void 0;
  } else {
    var c4 = i4.__c;
    if (c4) {
      c4.__$f |= 8;
      var v4 = c4.__$u;
      if (v4) {
        c4.__$u = void 0;
        v4.d();
      }
      var s4 = c4.__$m;
      if (s4) {
        c4.__$m = void 0;
        var l4;
        while (l4 = s4.pop()) if (l4[Symbol.dispose]) l4[Symbol.dispose]();
      }
    }
  }
  n3(i4);
});
k3("__k", function(n3) {
  return f3(n3);
});
k3("__h", function(n3, i4, r4, t5) {
  if (t5 < 3) i4.__$f |= 2;
  n3(i4, r4, t5);
});
x.prototype.shouldComponentUpdate = function(n3, i4) {
  if (this.__R) return true;
  var r4 = this.__$u, t5 = r4 && void 0 !== r4.s;
  for (var o5 in i4) return true;
  if (this.__f || "boolean" == typeof this.u && true === this.u) {
    var f5 = 2 & this.__$f;
    if (!(t5 || f5 || 4 & this.__$f)) return true;
    if (1 & this.__$f) return true;
  } else {
    if (!(t5 || 4 & this.__$f)) return true;
    if (3 & this.__$f) return true;
  }
  for (var e4 in n3) if ("__source" !== e4 && n3[e4] !== this.props[e4]) return true;
  for (var u4 in this.props) if (!(u4 in n3)) return true;
  return false;
};
function useSignal(n3, i4) {
  return A2(function() {
    return y3(n3, i4);
  }, []);
}
var F2 = function(n3) {
  queueMicrotask(function() {
    queueMicrotask(n3);
  });
};
function j4() {
  n2(function() {
    var n3;
    while (n3 = w3.shift()) m4.call(n3);
  });
}
function C3() {
  if (1 === w3.push(this)) (n.requestAnimationFrame || F2)(j4);
}

// web/app/memory.ts
var PREFIX = "fourcures.";
var TABLE = "table.";
var TOKEN_KINDS = ["host", "seat", "invite"];
var MOST_TOKENS = 16;
var unsaved = /* @__PURE__ */ new Map();
function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
function preference(key, otherwise) {
  const kept = y3(recall(key) ?? otherwise);
  kept.subscribe((value) => (value !== otherwise || recall(key) !== null) && remember(key, value));
  return kept;
}
var myName = preference("name", "");
var tokenListeners = /* @__PURE__ */ new Set();
function tokensOf(table) {
  return recall(TABLE + table)?.tokens ?? [];
}
function keepTokens(table, tokens) {
  const added = tokens.filter(([kind, token]) => TOKEN_KINDS.includes(kind) && /^[\w-]{1,64}$/.test(token));
  const all = [...new Map([...tokensOf(table), ...added].map((each) => [each[1], each])).values()];
  if (all.length > MOST_TOKENS) all.splice(MOST_TOKENS / 2, all.length - MOST_TOKENS);
  if (!all.length) return;
  remember(TABLE + table, { tokens: all, visited: Date.now() });
  for (const listener of tokenListeners) listener(table);
}
function forgetTable(table) {
  remember(TABLE + table, null);
  for (const listener of tokenListeners) listener(table);
}
function knownTables() {
  let keys = [...unsaved.keys()];
  try {
    keys = keys.concat(Object.keys(localStorage).map((key) => key.replace(PREFIX, "")));
  } catch {
  }
  return [...new Set(keys)].filter((key) => key.startsWith(TABLE) && recall(key)).sort((one, other) => recall(other).visited - recall(one).visited).map((key) => key.slice(TABLE.length));
}

// web/net/addresses.ts
var ROOT = new URL("..", import.meta.url).pathname;
var staticFile = (path) => `${ROOT}static/${path}`;
var ICON = staticFile("icon.svg");

// web/app/router.ts
var CAMPAIGNS = "campaigns";
var ODDS = "odds";
var tableId = y3("");
var campaignId = y3("");
var trackedGame = y3("");
var ownerToken = y3("");
var offeredDeal = y3("");
var visits = y3(0);
var pathOf = (id, place) => id ? `${ROOT}${place}/${id}` : ROOT;
function arrive() {
  const [, place, id = ""] = location.pathname.match(/\/(tables|campaigns|odds)\/([\w-]+)\/?$/) ?? [];
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (id && place !== ODDS) keepTokens(id, [...fragment]);
  ownerToken.value = fragment.get("owner") ?? ownerToken.value;
  offeredDeal.value = fragment.get("deal")?.match(/^\w+/)?.[0] ?? "";
  history.replaceState(null, "", location.pathname + (offeredDeal.value && `#deal=${offeredDeal.value}`));
  tableId.value = place === "tables" ? id : "";
  trackedGame.value = place === ODDS ? id : "";
  campaignId.value = place === CAMPAIGNS ? id : "";
  visits.value++;
}
function forgetDeal() {
  offeredDeal.value = "";
  history.replaceState(null, "", location.pathname);
}
function go(id, place = "tables") {
  if (pathOf(id, place) !== location.pathname + location.hash) history.pushState(null, "", pathOf(id, place));
  arrive();
  scrollTo(0, 0);
}
var link = (id, place = "tables") => ({
  href: pathOf(id, place),
  onClick: (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(id, place);
  }
});
addEventListener("popstate", arrive);
arrive();

// node_modules/@fluent/bundle/esm/types.js
var FluentType = class {
  /**
   * Create a `FluentType` instance.
   *
   * @param value The JavaScript value to wrap.
   */
  constructor(value) {
    this.value = value;
  }
  /**
   * Unwrap the raw value stored by this `FluentType`.
   */
  valueOf() {
    return this.value;
  }
};
var FluentNone = class extends FluentType {
  /**
   * Create an instance of `FluentNone` with an optional fallback value.
   * @param value The fallback value of this `FluentNone`.
   */
  constructor(value = "???") {
    super(value);
  }
  /**
   * Format this `FluentNone` to the fallback string.
   */
  toString(scope) {
    return `{${this.value}}`;
  }
};
var FluentNumber = class extends FluentType {
  /**
   * Create an instance of `FluentNumber` with options to the
   * `Intl.NumberFormat` constructor.
   *
   * @param value The number value of this `FluentNumber`.
   * @param opts Options which will be passed to `Intl.NumberFormat`.
   */
  constructor(value, opts = {}) {
    super(value);
    this.opts = opts;
  }
  /**
   * Format this `FluentNumber` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const nf = scope.memoizeIntlObject(Intl.NumberFormat, this.opts);
        return nf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    return this.value.toString(10);
  }
};
var FluentDateTime = class _FluentDateTime extends FluentType {
  static supportsValue(value) {
    if (typeof value === "number")
      return true;
    if (value instanceof Date)
      return true;
    if (value instanceof FluentType)
      return _FluentDateTime.supportsValue(value.valueOf());
    if ("Temporal" in globalThis) {
      const _Temporal = globalThis.Temporal;
      if (value instanceof _Temporal.Instant || value instanceof _Temporal.PlainDateTime || value instanceof _Temporal.PlainDate || value instanceof _Temporal.PlainMonthDay || value instanceof _Temporal.PlainTime || value instanceof _Temporal.PlainYearMonth) {
        return true;
      }
    }
    return false;
  }
  /**
   * Create an instance of `FluentDateTime` with options to the
   * `Intl.DateTimeFormat` constructor.
   *
   * @param value The number value of this `FluentDateTime`, in milliseconds.
   * @param opts Options which will be passed to `Intl.DateTimeFormat`.
   */
  constructor(value, opts = {}) {
    if (value instanceof _FluentDateTime) {
      opts = { ...value.opts, ...opts };
      value = value.value;
    } else if (value instanceof FluentType) {
      value = value.valueOf();
    }
    if (typeof value === "object" && "calendarId" in value && opts.calendar === void 0) {
      opts = { ...opts, calendar: value.calendarId };
    }
    super(value);
    this.opts = opts;
  }
  [Symbol.toPrimitive](hint) {
    return hint === "string" ? this.toString() : this.toNumber();
  }
  /**
   * Convert this `FluentDateTime` to a number.
   * Note that this isn't always possible due to the nature of Temporal objects.
   * In such cases, a TypeError will be thrown.
   */
  toNumber() {
    const value = this.value;
    if (typeof value === "number")
      return value;
    if (value instanceof Date)
      return value.getTime();
    if ("epochMilliseconds" in value) {
      return value.epochMilliseconds;
    }
    if ("toZonedDateTime" in value) {
      return value.toZonedDateTime("UTC").epochMilliseconds;
    }
    throw new TypeError("Unwrapping a non-number value as a number");
  }
  /**
   * Format this `FluentDateTime` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const dtf = scope.memoizeIntlObject(Intl.DateTimeFormat, this.opts);
        return dtf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    if (typeof this.value === "number" || this.value instanceof Date) {
      return new Date(this.value).toISOString();
    }
    return this.value.toString();
  }
};

// node_modules/@fluent/bundle/esm/resolver.js
var MAX_PLACEABLES = 100;
var FSI = "\u2068";
var PDI = "\u2069";
function match(scope, selector, key) {
  if (key === selector) {
    return true;
  }
  if (key instanceof FluentNumber && selector instanceof FluentNumber && key.value === selector.value) {
    return true;
  }
  if (selector instanceof FluentNumber && typeof key === "string") {
    let category = scope.memoizeIntlObject(Intl.PluralRules, selector.opts).select(selector.value);
    if (key === category) {
      return true;
    }
  }
  return false;
}
function getDefault(scope, variants, star) {
  if (variants[star]) {
    return resolvePattern(scope, variants[star].value);
  }
  scope.reportError(new RangeError("No default"));
  return new FluentNone();
}
function getArguments(scope, args) {
  const positional = [];
  const named = /* @__PURE__ */ Object.create(null);
  for (const arg of args) {
    if (arg.type === "narg") {
      named[arg.name] = resolveExpression(scope, arg.value);
    } else {
      positional.push(resolveExpression(scope, arg));
    }
  }
  return { positional, named };
}
function resolveExpression(scope, expr) {
  switch (expr.type) {
    case "str":
      return expr.value;
    case "num":
      return new FluentNumber(expr.value, {
        minimumFractionDigits: expr.precision
      });
    case "var":
      return resolveVariableReference(scope, expr);
    case "mesg":
      return resolveMessageReference(scope, expr);
    case "term":
      return resolveTermReference(scope, expr);
    case "func":
      return resolveFunctionReference(scope, expr);
    case "select":
      return resolveSelectExpression(scope, expr);
    default:
      return new FluentNone();
  }
}
function resolveVariableReference(scope, { name: name2 }) {
  let arg;
  if (scope.params) {
    if (Object.prototype.hasOwnProperty.call(scope.params, name2)) {
      arg = scope.params[name2];
    } else {
      return new FluentNone(`$${name2}`);
    }
  } else if (scope.args && Object.prototype.hasOwnProperty.call(scope.args, name2)) {
    arg = scope.args[name2];
  } else {
    scope.reportError(new ReferenceError(`Unknown variable: $${name2}`));
    return new FluentNone(`$${name2}`);
  }
  if (arg instanceof FluentType) {
    return arg;
  }
  switch (typeof arg) {
    case "string":
      return arg;
    case "number":
      return new FluentNumber(arg);
    case "object":
      if (FluentDateTime.supportsValue(arg)) {
        return new FluentDateTime(arg);
      }
    // eslint-disable-next-line no-fallthrough
    default:
      scope.reportError(new TypeError(`Variable type not supported: $${name2}, ${typeof arg}`));
      return new FluentNone(`$${name2}`);
  }
}
function resolveMessageReference(scope, { name: name2, attr }) {
  const message = scope.bundle._messages.get(name2);
  if (!message) {
    scope.reportError(new ReferenceError(`Unknown message: ${name2}`));
    return new FluentNone(name2);
  }
  if (attr) {
    const attribute = message.attributes[attr];
    if (attribute) {
      return resolvePattern(scope, attribute);
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${name2}.${attr}`);
  }
  if (message.value) {
    return resolvePattern(scope, message.value);
  }
  scope.reportError(new ReferenceError(`No value: ${name2}`));
  return new FluentNone(name2);
}
function resolveTermReference(scope, { name: name2, attr, args }) {
  const id = `-${name2}`;
  const term = scope.bundle._terms.get(id);
  if (!term) {
    scope.reportError(new ReferenceError(`Unknown term: ${id}`));
    return new FluentNone(id);
  }
  if (attr) {
    const attribute = term.attributes[attr];
    if (attribute) {
      scope.params = getArguments(scope, args).named;
      const resolved2 = resolvePattern(scope, attribute);
      scope.params = null;
      return resolved2;
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${id}.${attr}`);
  }
  scope.params = getArguments(scope, args).named;
  const resolved = resolvePattern(scope, term.value);
  scope.params = null;
  return resolved;
}
function resolveFunctionReference(scope, { name: name2, args }) {
  let func = scope.bundle._functions[name2];
  if (!func) {
    scope.reportError(new ReferenceError(`Unknown function: ${name2}()`));
    return new FluentNone(`${name2}()`);
  }
  if (typeof func !== "function") {
    scope.reportError(new TypeError(`Function ${name2}() is not callable`));
    return new FluentNone(`${name2}()`);
  }
  try {
    let resolved = getArguments(scope, args);
    return func(resolved.positional, resolved.named);
  } catch (err) {
    scope.reportError(err);
    return new FluentNone(`${name2}()`);
  }
}
function resolveSelectExpression(scope, { selector, variants, star }) {
  let sel = resolveExpression(scope, selector);
  if (sel instanceof FluentNone) {
    return getDefault(scope, variants, star);
  }
  for (const variant of variants) {
    const key = resolveExpression(scope, variant.key);
    if (match(scope, sel, key)) {
      return resolvePattern(scope, variant.value);
    }
  }
  return getDefault(scope, variants, star);
}
function resolveComplexPattern(scope, ptn) {
  if (scope.dirty.has(ptn)) {
    scope.reportError(new RangeError("Cyclic reference"));
    return new FluentNone();
  }
  scope.dirty.add(ptn);
  const result = [];
  const useIsolating = scope.bundle._useIsolating && ptn.length > 1;
  for (const elem of ptn) {
    if (typeof elem === "string") {
      result.push(scope.bundle._transform(elem));
      continue;
    }
    scope.placeables++;
    if (scope.placeables > MAX_PLACEABLES) {
      scope.dirty.delete(ptn);
      throw new RangeError(`Too many placeables expanded: ${scope.placeables}, max allowed is ${MAX_PLACEABLES}`);
    }
    if (useIsolating) {
      result.push(FSI);
    }
    result.push(resolveExpression(scope, elem).toString(scope));
    if (useIsolating) {
      result.push(PDI);
    }
  }
  scope.dirty.delete(ptn);
  return result.join("");
}
function resolvePattern(scope, value) {
  if (typeof value === "string") {
    return scope.bundle._transform(value);
  }
  return resolveComplexPattern(scope, value);
}

// node_modules/@fluent/bundle/esm/scope.js
var Scope = class {
  constructor(bundle2, errors, args) {
    this.dirty = /* @__PURE__ */ new WeakSet();
    this.params = null;
    this.placeables = 0;
    this.bundle = bundle2;
    this.errors = errors;
    this.args = args;
  }
  reportError(error) {
    if (!this.errors || !(error instanceof Error)) {
      throw error;
    }
    this.errors.push(error);
  }
  memoizeIntlObject(ctor, opts) {
    let cache2 = this.bundle._intls.get(ctor);
    if (!cache2) {
      cache2 = {};
      this.bundle._intls.set(ctor, cache2);
    }
    let id = JSON.stringify(opts);
    if (!cache2[id]) {
      cache2[id] = new ctor(this.bundle.locales, opts);
    }
    return cache2[id];
  }
};

// node_modules/@fluent/bundle/esm/builtins.js
function values(opts, allowed2) {
  const unwrapped = /* @__PURE__ */ Object.create(null);
  for (const [name2, opt] of Object.entries(opts)) {
    if (allowed2.includes(name2)) {
      unwrapped[name2] = opt.valueOf();
    }
  }
  return unwrapped;
}
var NUMBER_ALLOWED = [
  "unitDisplay",
  "currencyDisplay",
  "useGrouping",
  "minimumIntegerDigits",
  "minimumFractionDigits",
  "maximumFractionDigits",
  "minimumSignificantDigits",
  "maximumSignificantDigits"
];
function NUMBER(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`NUMBER(${arg.valueOf()})`);
  }
  if (arg instanceof FluentNumber) {
    return new FluentNumber(arg.valueOf(), {
      ...arg.opts,
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  if (arg instanceof FluentDateTime) {
    return new FluentNumber(arg.toNumber(), {
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  throw new TypeError("Invalid argument to NUMBER");
}
var DATETIME_ALLOWED = [
  "dateStyle",
  "timeStyle",
  "fractionalSecondDigits",
  "dayPeriod",
  "hour12",
  "weekday",
  "era",
  "year",
  "month",
  "day",
  "hour",
  "minute",
  "second",
  "timeZoneName"
];
function DATETIME(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`DATETIME(${arg.valueOf()})`);
  }
  if (arg instanceof FluentDateTime || arg instanceof FluentNumber) {
    return new FluentDateTime(arg, values(opts, DATETIME_ALLOWED));
  }
  throw new TypeError("Invalid argument to DATETIME");
}

// node_modules/@fluent/bundle/esm/memoizer.js
var cache = /* @__PURE__ */ new Map();
function getMemoizerForLocale(locales) {
  const stringLocale = Array.isArray(locales) ? locales.join(" ") : locales;
  let memoizer = cache.get(stringLocale);
  if (memoizer === void 0) {
    memoizer = /* @__PURE__ */ new Map();
    cache.set(stringLocale, memoizer);
  }
  return memoizer;
}

// node_modules/@fluent/bundle/esm/bundle.js
var FluentBundle = class {
  /**
   * Create an instance of `FluentBundle`.
   *
   * @example
   * ```js
   * let bundle = new FluentBundle(["en-US", "en"]);
   *
   * let bundle = new FluentBundle(locales, {useIsolating: false});
   *
   * let bundle = new FluentBundle(locales, {
   *   useIsolating: true,
   *   functions: {
   *     NODE_ENV: () => process.env.NODE_ENV
   *   }
   * });
   * ```
   *
   * @param locales - Used to instantiate `Intl` formatters used by translations.
   * @param options - Optional configuration for the bundle.
   */
  constructor(locales, { functions, useIsolating = true, transform = (v4) => v4 } = {}) {
    this._terms = /* @__PURE__ */ new Map();
    this._messages = /* @__PURE__ */ new Map();
    this.locales = Array.isArray(locales) ? locales : [locales];
    this._functions = {
      NUMBER,
      DATETIME,
      ...functions
    };
    this._useIsolating = useIsolating;
    this._transform = transform;
    this._intls = getMemoizerForLocale(locales);
  }
  /**
   * Check if a message is present in the bundle.
   *
   * @param id - The identifier of the message to check.
   */
  hasMessage(id) {
    return this._messages.has(id);
  }
  /**
   * Return a raw unformatted message object from the bundle.
   *
   * Raw messages are `{value, attributes}` shapes containing translation units
   * called `Patterns`. `Patterns` are implementation-specific; they should be
   * treated as black boxes and formatted with `FluentBundle.formatPattern`.
   *
   * @param id - The identifier of the message to check.
   */
  getMessage(id) {
    return this._messages.get(id);
  }
  /**
   * Add a translation resource to the bundle.
   *
   * @example
   * ```js
   * let res = new FluentResource("foo = Foo");
   * bundle.addResource(res);
   * bundle.getMessage("foo");
   * // → {value: .., attributes: {..}}
   * ```
   *
   * @param res
   * @param options
   */
  addResource(res, { allowOverrides = false } = {}) {
    const errors = [];
    for (let i4 = 0; i4 < res.body.length; i4++) {
      let entry2 = res.body[i4];
      if (entry2.id.startsWith("-")) {
        if (allowOverrides === false && this._terms.has(entry2.id)) {
          errors.push(new Error(`Attempt to override an existing term: "${entry2.id}"`));
          continue;
        }
        this._terms.set(entry2.id, entry2);
      } else {
        if (allowOverrides === false && this._messages.has(entry2.id)) {
          errors.push(new Error(`Attempt to override an existing message: "${entry2.id}"`));
          continue;
        }
        this._messages.set(entry2.id, entry2);
      }
    }
    return errors;
  }
  /**
   * Format a `Pattern` to a string.
   *
   * Format a raw `Pattern` into a string. `args` will be used to resolve
   * references to variables passed as arguments to the translation.
   *
   * In case of errors `formatPattern` will try to salvage as much of the
   * translation as possible and will still return a string. For performance
   * reasons, the encountered errors are not returned but instead are appended
   * to the `errors` array passed as the third argument.
   *
   * If `errors` is omitted, the first encountered error will be thrown.
   *
   * @example
   * ```js
   * let errors = [];
   * bundle.addResource(
   *     new FluentResource("hello = Hello, {$name}!"));
   *
   * let hello = bundle.getMessage("hello");
   * if (hello.value) {
   *     bundle.formatPattern(hello.value, {name: "Jane"}, errors);
   *     // Returns "Hello, Jane!" and `errors` is empty.
   *
   *     bundle.formatPattern(hello.value, undefined, errors);
   *     // Returns "Hello, {$name}!" and `errors` is now:
   *     // [<ReferenceError: Unknown variable: name>]
   * }
   * ```
   */
  formatPattern(pattern, args = null, errors = null) {
    if (typeof pattern === "string") {
      return this._transform(pattern);
    }
    let scope = new Scope(this, errors, args);
    try {
      let value = resolveComplexPattern(scope, pattern);
      return value.toString(scope);
    } catch (err) {
      if (scope.errors && err instanceof Error) {
        scope.errors.push(err);
        return new FluentNone().toString(scope);
      }
      throw err;
    }
  }
};

// node_modules/@fluent/bundle/esm/resource.js
var RE_MESSAGE_START = /^(-?[a-zA-Z][\w-]*) *= */gm;
var RE_ATTRIBUTE_START = /\.([a-zA-Z][\w-]*) *= */y;
var RE_VARIANT_START = /\*?\[/y;
var RE_NUMBER_LITERAL = /(-?[0-9]+(?:\.([0-9]+))?)/y;
var RE_IDENTIFIER = /([a-zA-Z][\w-]*)/y;
var RE_REFERENCE = /([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y;
var RE_FUNCTION_NAME = /^[A-Z][A-Z0-9_-]*$/;
var RE_TEXT_RUN = /([^{}\n\r]+)/y;
var RE_STRING_RUN = /([^\\"\n\r]*)/y;
var RE_STRING_ESCAPE = /\\([\\"])/y;
var RE_UNICODE_ESCAPE = /\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y;
var RE_LEADING_NEWLINES = /^\n+/;
var RE_TRAILING_SPACES = / +$/;
var RE_BLANK_LINES = / *\r?\n/g;
var RE_INDENT = /( *)$/;
var TOKEN_BRACE_OPEN = /{\s*/y;
var TOKEN_BRACE_CLOSE = /\s*}/y;
var TOKEN_BRACKET_OPEN = /\[\s*/y;
var TOKEN_BRACKET_CLOSE = /\s*] */y;
var TOKEN_PAREN_OPEN = /\s*\(\s*/y;
var TOKEN_ARROW = /\s*->\s*/y;
var TOKEN_COLON = /\s*:\s*/y;
var TOKEN_COMMA = /\s*,?\s*/y;
var TOKEN_BLANK = /\s+/y;
var FluentResource = class {
  constructor(source) {
    this.body = [];
    RE_MESSAGE_START.lastIndex = 0;
    let cursor = 0;
    while (true) {
      let next = RE_MESSAGE_START.exec(source);
      if (next === null) {
        break;
      }
      cursor = RE_MESSAGE_START.lastIndex;
      try {
        this.body.push(parseMessage(next[1]));
      } catch (err) {
        if (err instanceof SyntaxError) {
          continue;
        }
        throw err;
      }
    }
    function test(re) {
      re.lastIndex = cursor;
      return re.test(source);
    }
    function consumeChar(char, errorClass) {
      if (source[cursor] === char) {
        cursor++;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${char}`);
      }
      return false;
    }
    function consumeToken(re, errorClass) {
      if (test(re)) {
        cursor = re.lastIndex;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${re.toString()}`);
      }
      return false;
    }
    function match2(re) {
      re.lastIndex = cursor;
      let result = re.exec(source);
      if (result === null) {
        throw new SyntaxError(`Expected ${re.toString()}`);
      }
      cursor = re.lastIndex;
      return result;
    }
    function match1(re) {
      return match2(re)[1];
    }
    function parseMessage(id) {
      let value = parsePattern();
      let attributes = parseAttributes();
      if (value === null && Object.keys(attributes).length === 0) {
        throw new SyntaxError("Expected message value or attributes");
      }
      return { id, value, attributes };
    }
    function parseAttributes() {
      let attrs = /* @__PURE__ */ Object.create(null);
      while (test(RE_ATTRIBUTE_START)) {
        let name2 = match1(RE_ATTRIBUTE_START);
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected attribute value");
        }
        attrs[name2] = value;
      }
      return attrs;
    }
    function parsePattern() {
      let first;
      if (test(RE_TEXT_RUN)) {
        first = match1(RE_TEXT_RUN);
      }
      if (source[cursor] === "{" || source[cursor] === "}") {
        return parsePatternElements(first ? [first] : [], Infinity);
      }
      let indent = parseIndent();
      if (indent) {
        if (first) {
          return parsePatternElements([first, indent], indent.length);
        }
        indent.value = trim(indent.value, RE_LEADING_NEWLINES);
        return parsePatternElements([indent], indent.length);
      }
      if (first) {
        return trim(first, RE_TRAILING_SPACES);
      }
      return null;
    }
    function parsePatternElements(elements = [], commonIndent) {
      while (true) {
        if (test(RE_TEXT_RUN)) {
          elements.push(match1(RE_TEXT_RUN));
          continue;
        }
        if (source[cursor] === "{") {
          elements.push(parsePlaceable());
          continue;
        }
        if (source[cursor] === "}") {
          throw new SyntaxError("Unbalanced closing brace");
        }
        let indent = parseIndent();
        if (indent) {
          elements.push(indent);
          commonIndent = Math.min(commonIndent, indent.length);
          continue;
        }
        break;
      }
      let lastIndex = elements.length - 1;
      let lastElement = elements[lastIndex];
      if (typeof lastElement === "string") {
        elements[lastIndex] = trim(lastElement, RE_TRAILING_SPACES);
      }
      let baked = [];
      for (let element of elements) {
        if (element instanceof Indent) {
          element = element.value.slice(0, element.value.length - commonIndent);
        }
        if (element) {
          baked.push(element);
        }
      }
      return baked;
    }
    function parsePlaceable() {
      consumeToken(TOKEN_BRACE_OPEN, SyntaxError);
      let selector = parseInlineExpression();
      if (consumeToken(TOKEN_BRACE_CLOSE)) {
        return selector;
      }
      if (consumeToken(TOKEN_ARROW)) {
        let variants = parseVariants();
        consumeToken(TOKEN_BRACE_CLOSE, SyntaxError);
        return {
          type: "select",
          selector,
          ...variants
        };
      }
      throw new SyntaxError("Unclosed placeable");
    }
    function parseInlineExpression() {
      if (source[cursor] === "{") {
        return parsePlaceable();
      }
      if (test(RE_REFERENCE)) {
        let [, sigil, name2, attr = null] = match2(RE_REFERENCE);
        if (sigil === "$") {
          return { type: "var", name: name2 };
        }
        if (consumeToken(TOKEN_PAREN_OPEN)) {
          let args = parseArguments();
          if (sigil === "-") {
            return { type: "term", name: name2, attr, args };
          }
          if (RE_FUNCTION_NAME.test(name2)) {
            return { type: "func", name: name2, args };
          }
          throw new SyntaxError("Function names must be all upper-case");
        }
        if (sigil === "-") {
          return {
            type: "term",
            name: name2,
            attr,
            args: []
          };
        }
        return { type: "mesg", name: name2, attr };
      }
      return parseLiteral();
    }
    function parseArguments() {
      let args = [];
      while (true) {
        switch (source[cursor]) {
          case ")":
            cursor++;
            return args;
          case void 0:
            throw new SyntaxError("Unclosed argument list");
        }
        args.push(parseArgument());
        consumeToken(TOKEN_COMMA);
      }
    }
    function parseArgument() {
      let expr = parseInlineExpression();
      if (expr.type !== "mesg") {
        return expr;
      }
      if (consumeToken(TOKEN_COLON)) {
        return {
          type: "narg",
          name: expr.name,
          value: parseLiteral()
        };
      }
      return expr;
    }
    function parseVariants() {
      let variants = [];
      let count = 0;
      let star;
      while (test(RE_VARIANT_START)) {
        if (consumeChar("*")) {
          star = count;
        }
        let key = parseVariantKey();
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected variant value");
        }
        variants[count++] = { key, value };
      }
      if (count === 0) {
        return null;
      }
      if (star === void 0) {
        throw new SyntaxError("Expected default variant");
      }
      return { variants, star };
    }
    function parseVariantKey() {
      consumeToken(TOKEN_BRACKET_OPEN, SyntaxError);
      let key;
      if (test(RE_NUMBER_LITERAL)) {
        key = parseNumberLiteral();
      } else {
        key = {
          type: "str",
          value: match1(RE_IDENTIFIER)
        };
      }
      consumeToken(TOKEN_BRACKET_CLOSE, SyntaxError);
      return key;
    }
    function parseLiteral() {
      if (test(RE_NUMBER_LITERAL)) {
        return parseNumberLiteral();
      }
      if (source[cursor] === '"') {
        return parseStringLiteral();
      }
      throw new SyntaxError("Invalid expression");
    }
    function parseNumberLiteral() {
      let [, value, fraction = ""] = match2(RE_NUMBER_LITERAL);
      let precision = fraction.length;
      return {
        type: "num",
        value: parseFloat(value),
        precision
      };
    }
    function parseStringLiteral() {
      consumeChar('"', SyntaxError);
      let value = "";
      while (true) {
        value += match1(RE_STRING_RUN);
        if (source[cursor] === "\\") {
          value += parseEscapeSequence();
          continue;
        }
        if (consumeChar('"')) {
          return { type: "str", value };
        }
        throw new SyntaxError("Unclosed string literal");
      }
    }
    function parseEscapeSequence() {
      if (test(RE_STRING_ESCAPE)) {
        return match1(RE_STRING_ESCAPE);
      }
      if (test(RE_UNICODE_ESCAPE)) {
        let [, codepoint4, codepoint6] = match2(RE_UNICODE_ESCAPE);
        let codepoint = parseInt(codepoint4 || codepoint6, 16);
        return codepoint <= 55295 || 57344 <= codepoint ? (
          // It's a Unicode scalar value.
          String.fromCodePoint(codepoint)
        ) : (
          // Lonely surrogates can cause trouble when the parsing result is
          // saved using UTF-8. Use U+FFFD REPLACEMENT CHARACTER instead.
          "\uFFFD"
        );
      }
      throw new SyntaxError("Unknown escape sequence");
    }
    function parseIndent() {
      let start = cursor;
      consumeToken(TOKEN_BLANK);
      switch (source[cursor]) {
        case ".":
        case "[":
        case "*":
        case "}":
        case void 0:
          return false;
        case "{":
          return makeIndent(source.slice(start, cursor));
      }
      if (source[cursor - 1] === " ") {
        return makeIndent(source.slice(start, cursor));
      }
      return false;
    }
    function trim(text, re) {
      return text.replace(re, "");
    }
    function makeIndent(blank) {
      let value = blank.replace(RE_BLANK_LINES, "\n");
      let length = RE_INDENT.exec(blank)[1].length;
      return new Indent(value, length);
    }
  }
};
var Indent = class {
  constructor(value, length) {
    this.value = value;
    this.length = length;
  }
};

// web/app/words.ts
var LANGUAGES = { en: "English", pl: "Polski", cs: "\u010Ce\u0161tina" };
var chosen = preference("language", "");
var bundle = y3(new FluentBundle("en"));
var seatNamer = y3((seat) => seat);
var ownSeat = y3("");
var past = null;
function inThePast(naming, write) {
  past = naming;
  try {
    return write();
  } finally {
    past = null;
  }
}
function firstLanguage() {
  return Object.hasOwn(LANGUAGES, chosen.value) ? chosen.value : document.documentElement.lang;
}
var language = () => bundle.value.locales[0];
async function loadLanguage(wanted2) {
  const response = await fetch(`${ROOT}locales/${wanted2}.ftl`);
  if (!response.ok) throw new Error(`no words for ${wanted2}`);
  const next = new FluentBundle(wanted2, {
    useIsolating: false,
    functions: {
      NAME: ([things], { form }) => String(things).split(" ").map((thing) => name(thing, form && String(form))).join(", "),
      WHO: ([seat]) => String(seat) === (past?.own ?? ownSeat.value) ? "you" : "other",
      SEAT: ([seat]) => (past?.nameOf ?? seatNamer.value)(String(seat))
    }
  });
  next.addResource(new FluentResource(await response.text()));
  document.documentElement.lang = wanted2;
  bundle.value = next;
}
async function chooseLanguage(wanted2) {
  await loadLanguage(wanted2);
  chosen.value = wanted2;
}
var hasWords = (key) => bundle.value.hasMessage(key);
function t4(key, args, attribute) {
  const message = bundle.value.getMessage(key);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors = [];
  const text = pattern ? bundle.value.formatPattern(pattern, args, errors) : key;
  if (!pattern || errors.length) console.error(`cannot say ${key}`, ...errors);
  return text;
}
var selectable = (value) => /^\d+$/.test(String(value)) ? Number(value) : String(value);
var selectables = (options) => Object.fromEntries(Object.entries(options).map(([key, value]) => [key, selectable(value)]));
var name = (thing, form) => hasWords(`name-${thing}`) ? t4(`name-${thing}`, {}, form) : thing;
var written = (text) => text?.[language()] ?? text?.en ?? Object.values(text ?? {})[0] ?? "";
function say({ key, args }) {
  const plain = Object.entries(args).map(([each, arg]) => [each, typeof arg === "object" ? say(arg) : arg]);
  return t4(key, Object.fromEntries(plain));
}
var capitalised = (text) => text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);
function sentence(message) {
  const text = message.key === "at-place" ? say(message) : capitalised(say(message));
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
function told(game, effect) {
  const args = Object.entries(effect).map(([field, value]) => [field, Array.isArray(value) ? value.join(" ") : value]);
  return capitalised(t4(`${game}-${effect.type}`, Object.fromEntries(args)));
}
function percent(chance) {
  const words = (share) => `${Math.round(100 * share)}%`;
  if (chance > 0 && chance < 5e-3) return `<${words(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${words(0.99)}` : words(chance);
}
function points(change) {
  const rounded = Math.round(100 * change);
  return t4("points", { points: `${rounded < 0 ? "\u2212" : rounded ? "+" : ""}${Math.abs(rounded)}` });
}
var listed = (items) => new Intl.ListFormat(language()).format(items);
var seatNames = (seats) => listed(seats.map(seatNamer.value));

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f4 = /* @__PURE__ */ Symbol.for("pv");
var o4 = 0;
function a4(t5, e4, n3, u4, a5, i4) {
  e4 || (e4 = {});
  var c4, l4, p4 = e4;
  if ("ref" in p4 && "function" != typeof t5) for (l4 in p4 = {}, e4) "ref" == l4 ? c4 = e4[l4] : p4[l4] = e4[l4];
  var s4 = { type: t5, props: p4, key: n3, ref: c4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f4, __v: --o4, __i: -1, __u: 0 };
  return (a5 || i4) && (s4.__source = a5, s4.__self = i4), n.vnode && n.vnode(s4), s4;
}

// web/net/api.ts
var Refused = class extends Error {
  status;
  reason;
  constructor(status, reason) {
    super(reason.key);
    this.status = status;
    this.reason = reason;
  }
};
var UNREACHABLE = { key: "server-unreachable", args: {} };
async function call(path, init) {
  const response = await fetch(`${ROOT}api/${path}`, init).catch(() => {
    throw new Refused(0, UNREACHABLE);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Refused(response.status, body?.message ?? UNREACHABLE);
}
var bearing = (token) => ({ headers: { Authorization: `Bearer ${token}` } });
var get = async (path, token) => (await call(path, token ? bearing(token) : {})).json();
var posting = null;
function post(path, body) {
  if (posting?.path !== path || posting.body !== body) {
    const answer = call(path, { method: "POST", body }).then((response) => response.json()).finally(() => {
      if (posting?.answer === answer) posting = null;
    });
    posting = { path, body, answer };
  }
  return posting.answer;
}
var asHost = (table, path, method = "GET") => withTokens(["host"], table, path, method);
var asMember = async (table, route) => (await withTokens(["seat", "host", "invite"], table, `tables/${table}/${route}`, "GET")).json();
async function withTokens(kinds2, table, path, method, body, headers = {}) {
  for (const [, token] of tokensOf(table).filter(([kind]) => kinds2.includes(kind))) {
    try {
      return await call(path, { method, body, headers: { ...headers, ...bearing(token).headers } });
    } catch (error) {
      if (!(error instanceof Refused) || ![401, 403].includes(error.status)) throw error;
    }
  }
  return call(path, { method, body, headers });
}
var open = async (path, body) => keep(await post(path, body));
function keep({ id, host, seats = {} }) {
  keepTokens(id, [["host", host], ...Object.values(seats).map((token) => ["seat", token])]);
  return id;
}
var isHost = (table) => tokensOf(table).some(([kind]) => kind === "host");
async function remove(table) {
  if (isHost(table)) await asHost(table, `tables/${table}`, "DELETE");
  forgetTable(table);
}
async function recordOf(table) {
  const text = await (await call(`tables/${table}/record`)).text();
  return JSON.parse(text.replace(/"seed": (\d+)/, '"seed": "$1"'));
}
var downloadRecord = async (table, game) => save(await asHost(table, `tables/${table}/record`), `fourcures-${game}-${table.slice(0, 6)}.json`);
async function save(response, name2) {
  const link2 = document.createElement("a");
  link2.href = URL.createObjectURL(await response.blob());
  link2.download = name2;
  link2.click();
  setTimeout(() => URL.revokeObjectURL(link2.href), 6e4);
}

// web/ui/sound.ts
var muted = preference("muted", false);
var SOUNDS = {
  step: { wave: "sine", volume: 0.12, tones: [[420, 0, 0.08, 320]] },
  flight: { wave: "sine", volume: 0.08, tones: [[260, 0, 0.35, 620]] },
  good: { wave: "sine", volume: 0.12, tones: [[660, 0, 0.12], [880, 0.07, 0.18]] },
  card: { wave: "triangle", volume: 0.08, tones: [[900, 0, 0.06, 500]] },
  dice: { wave: "triangle", volume: 0.12, tones: [[700, 0, 0.04, 400], [900, 0.06, 0.04, 500], [620, 0.13, 0.04, 350], [800, 0.19, 0.04, 450]] },
  tick: { wave: "square", volume: 0.03, tones: [[1100, 0, 0.04]] },
  thud: { wave: "triangle", volume: 0.22, tones: [[170, 0, 0.16, 90]] },
  alarm: { wave: "sawtooth", volume: 0.05, tones: [[220, 0, 0.3, 330], [220, 0.35, 0.3, 330]] },
  blast: { wave: "sawtooth", volume: 0.08, tones: [[150, 0, 0.55, 45], [158, 0, 0.5, 50]] },
  triumph: { wave: "triangle", volume: 0.13, tones: [[523, 0, 0.3], [659, 0.11, 0.3], [784, 0.22, 0.3], [1047, 0.33, 0.7]] },
  defeat: { wave: "triangle", volume: 0.15, tones: [[311, 0, 0.45], [262, 0.3, 0.45], [196, 0.6, 1.1]] },
  call: { wave: "sine", volume: 0.12, tones: [[587, 0, 0.2], [784, 0.14, 0.4]] },
  refuse: { wave: "sine", volume: 0.1, tones: [[200, 0, 0.15, 160]] }
};
var audio;
function startAudio() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {
  });
}
for (const touch of ["click", "keyup"]) addEventListener(touch, startAudio, { capture: true });
function playSound(sound) {
  if (!sound || muted.peek() || audio?.state !== "running") return;
  const { wave, volume, tones } = SOUNDS[sound];
  for (const [pitch, delay, length, slide = pitch] of tones) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slide, start + length);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(1e-4, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

// web/ui/toasts.tsx
var shown = y3(null);
var hiding = 0;
function toast(text, bad = false) {
  shown.value = { text, bad };
  clearTimeout(hiding);
  hiding = setTimeout(() => shown.value = null, 2500 + text.length * 45);
}
function complain(text) {
  playSound("refuse");
  toast(text, true);
}
function reasonFor(error) {
  if (error instanceof Refused) return error.reason;
  throw error;
}
var complainOf = (error) => complain(sentence(reasonFor(error)));
function Toasts() {
  const box = _2(null);
  const now = shown.value;
  d2(() => {
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(Boolean(now));
  }, [now]);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { ref: box, popover: "manual", class: `toast ${now?.bad ? "bad" : ""}`, "aria-hidden": "true", children: now?.text }),
    /* @__PURE__ */ a4("p", { class: "unseen", role: "alert", children: now?.text })
  ] });
}

// web/ui/stray-taps.ts
var DOUBLE_TAP = { milliseconds: 500, pixels: 24 };
var TIME_TO_NOTICE = 500;
var last = { timeStamp: -Infinity, clientX: 0, clientY: 0, detail: 0 };
var byMouse = true;
function isRepeated(tap) {
  const near = Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP.pixels;
  const quick = tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
  return quick && (tap.detail > 1 || near && tap.detail > 0 && !byMouse);
}
function swallow(event) {
  event.stopPropagation();
  event.preventDefault();
}
function ignoreDoubleTaps() {
  const notePointer = (event) => byMouse = event.pointerType === "mouse";
  const judge = (event) => {
    if (isRepeated(event) && !event.target.closest("input, label, [data-repeats]")) swallow(event);
    else last = event;
  };
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", judge, { capture: true });
}
function useStrayTapGuard(question = true) {
  const [noticed, setNoticed] = s2(false);
  y2(() => {
    const timer = setTimeout(() => setNoticed(question), question === false ? 0 : TIME_TO_NOTICE);
    return () => clearTimeout(timer);
  }, [question]);
  return question === false || noticed === question ? {} : { "aria-disabled": true, onClickCapture: swallow };
}

// web/app/games.ts
var DEFAULTS = {
  roleOf: (view, seat) => view.players.find((player) => player.seat === seat)?.role ?? "",
  asking: (moves) => moves.join(", "),
  proposed: () => ({})
};
var pages = /* @__PURE__ */ new Map();
function pageOf(game) {
  const page = pages.get(game) ?? load(game);
  pages.set(game, page);
  return page;
}
async function load(game) {
  const link2 = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: staticFile(`games/${game}/game.css`)
  });
  const styled = new Promise((resolve) => link2.onload = link2.onerror = resolve);
  document.head.append(link2);
  const [module] = await Promise.all([import(staticFile(`games/${game}/game.js`)), styled]);
  return { ...DEFAULTS, ...module.default };
}
var kinds = [];
var kindOf = (game) => kinds.find((each) => each.id === game);
async function loadKinds() {
  kinds.push(...await get("games"));
}

// web/ui/icons.tsx
var ICONS = {
  bell: "M6 17V11a6 6 0 0 1 12 0v6l2 2H4zM10 22h4",
  bot: "M5 9h14v10H5zM12 9V5M12 4.5v.1M9.5 13.5v1M14.5 13.5v1M2.5 13v3M21.5 13v3",
  box: "M3 8l9-4 9 4v9l-9 4-9-4zM3 8l9 4 9-4M12 12v9",
  bulb: "M9.5 21h5M9 17.5v-2.3a6.5 6.5 0 1 1 6 0v2.3z",
  cards: "M9 4h11v15H9zM6 7H4v15h11",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  graph: "M3 4v16h18M7 14l4-5 3 3 6-6",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zM9.3 9.5a2.7 2.7 0 1 1 3.9 2.4c-.8.5-1.2 1-1.2 1.9M12 17v.1",
  home: "M3 11l9-8 9 8M6 10v10h12V10",
  left: "M15 6l-6 6 6 6",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  next: "M5 12h14M13 6l6 6-6 6",
  pause: "M9 5v14M15 5v14",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c0-8 13-8 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5c2 .8 3.5 2.5 3.5 5.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  percent: "M19 5L5 19M7 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM17 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c0-8 15-8 15 0",
  pin: "M12 22s7-7.5 7-12.5a7 7 0 0 0-14 0C5 14.5 12 22 12 22zM12 7.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  plus: "M12 5v14M5 12h14",
  rewind: "M19 6l-7 6 7 6zM11 6l-7 6 7 6z",
  right: "M9 6l6 6-6 6",
  send: "M4 12L21 4l-6 17-3-7zM12 14l9-10",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4.5 4.5 0 0 1 0 6M19 6a9 9 0 0 1 0 12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  up: "M6 15l6-6 6 6",
  warning: "M12 3.5L22 20.5H2zM12 10v5M12 17.7v.1",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16"
};
function Icon({ of }) {
  return /* @__PURE__ */ a4("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true", children: /* @__PURE__ */ a4("path", { d: ICONS[of] ?? of }) });
}

// web/ui/controls.tsx
function Button({
  icon,
  label,
  why,
  kind = "",
  children,
  onClick,
  ...rest
}) {
  return /* @__PURE__ */ a4(
    "button",
    {
      type: "button",
      class: `button ${kind} ${children ? "" : "bare"}`,
      "aria-label": label,
      "aria-disabled": why ? "true" : void 0,
      title: why || label,
      onClick: why ? () => complain(why) : onClick,
      ...rest,
      children: [
        icon && /* @__PURE__ */ a4(Icon, { of: icon }),
        children && /* @__PURE__ */ a4("span", { children })
      ]
    }
  );
}
function Segments({
  label,
  value,
  choices,
  disabled,
  onChange
}) {
  const group = j2();
  return /* @__PURE__ */ a4("fieldset", { class: "field", disabled, children: [
    /* @__PURE__ */ a4("legend", { children: label }),
    /* @__PURE__ */ a4("div", { class: "segments", children: choices.map(([choice, words]) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4(
        "input",
        {
          type: "radio",
          name: group,
          checked: choice === value,
          onChange: () => onChange(choice),
          onClick: () => choice === value && onChange(choice)
        }
      ),
      /* @__PURE__ */ a4("span", { children: words })
    ] })) })
  ] });
}
function Toggle({
  checked,
  onChange,
  children
}) {
  return /* @__PURE__ */ a4("label", { class: "toggle", children: [
    /* @__PURE__ */ a4(
      "input",
      {
        type: "checkbox",
        role: "switch",
        "aria-checked": checked,
        checked,
        onChange: () => onChange(!checked)
      }
    ),
    /* @__PURE__ */ a4("span", { children })
  ] });
}
var typed = (event) => event.currentTarget.value;
function LanguageSwitch() {
  const choose = (wanted2) => chooseLanguage(wanted2).catch(() => complain(t4("server-unreachable")));
  const choices = Object.entries(LANGUAGES).map(([code, own]) => [
    code,
    /* @__PURE__ */ a4("span", { lang: code, children: own })
  ]);
  return /* @__PURE__ */ a4(Segments, { label: t4("language"), value: language(), choices, onChange: choose });
}
var FILE_BYTES = 2 * 1024 * 1024;
var uploading = (send) => async (event) => {
  const input = event.currentTarget;
  const file = input.files?.[0];
  if (file) await send(file.slice(0, FILE_BYTES + 1), file.name);
  input.value = "";
};

// node_modules/@floating-ui/utils/dist/floating-ui.utils.mjs
var min = Math.min;
var max = Math.max;
var round = Math.round;
var createCoords = (v4) => ({
  x: v4,
  y: v4
});
var oppositeSideMap = {
  left: "right",
  right: "left",
  bottom: "top",
  top: "bottom"
};
function clamp(start, value, end) {
  return max(start, min(value, end));
}
function evaluate(value, param) {
  return typeof value === "function" ? value(param) : value;
}
function getSide(placement) {
  return placement.split("-")[0];
}
function getAlignment(placement) {
  return placement.split("-")[1];
}
function getOppositeAxis(axis) {
  return axis === "x" ? "y" : "x";
}
function getAxisLength(axis) {
  return axis === "y" ? "height" : "width";
}
function getSideAxis(placement) {
  const firstChar = placement[0];
  return firstChar === "t" || firstChar === "b" ? "y" : "x";
}
function getAlignmentAxis(placement) {
  return getOppositeAxis(getSideAxis(placement));
}
function getAlignmentSides(placement, rects, rtl) {
  if (rtl === void 0) {
    rtl = false;
  }
  const alignment = getAlignment(placement);
  const alignmentAxis = getAlignmentAxis(placement);
  const length = getAxisLength(alignmentAxis);
  let mainAlignmentSide = alignmentAxis === "x" ? alignment === (rtl ? "end" : "start") ? "right" : "left" : alignment === "start" ? "bottom" : "top";
  if (rects.reference[length] > rects.floating[length]) {
    mainAlignmentSide = getOppositePlacement(mainAlignmentSide);
  }
  return [mainAlignmentSide, getOppositePlacement(mainAlignmentSide)];
}
function getExpandedPlacements(placement) {
  const oppositePlacement = getOppositePlacement(placement);
  return [getOppositeAlignmentPlacement(placement), oppositePlacement, getOppositeAlignmentPlacement(oppositePlacement)];
}
function getOppositeAlignmentPlacement(placement) {
  return placement.includes("start") ? placement.replace("start", "end") : placement.replace("end", "start");
}
function getSideList(placement, isStart, rtl) {
  if (getSideAxis(placement) === "y") {
    return isStart !== !!rtl ? ["left", "right"] : ["right", "left"];
  }
  return isStart ? ["top", "bottom"] : ["bottom", "top"];
}
function getOppositeAxisPlacements(placement, flipAlignment, direction, rtl) {
  const alignment = getAlignment(placement);
  let list = getSideList(placement, direction === "start", rtl);
  if (alignment) {
    list = list.map((side) => side + "-" + alignment);
    if (flipAlignment) {
      list = list.concat(list.map(getOppositeAlignmentPlacement));
    }
  }
  return list;
}
function getOppositePlacement(placement) {
  const side = getSide(placement);
  return oppositeSideMap[side] + placement.slice(side.length);
}
function expandPaddingObject(padding) {
  var _padding$top, _padding$right, _padding$bottom, _padding$left;
  return {
    top: (_padding$top = padding.top) != null ? _padding$top : 0,
    right: (_padding$right = padding.right) != null ? _padding$right : 0,
    bottom: (_padding$bottom = padding.bottom) != null ? _padding$bottom : 0,
    left: (_padding$left = padding.left) != null ? _padding$left : 0
  };
}
function getPaddingObject(padding) {
  return typeof padding !== "number" ? expandPaddingObject(padding) : {
    top: padding,
    right: padding,
    bottom: padding,
    left: padding
  };
}
function rectToClientRect(rect) {
  const {
    x: x4,
    y: y5,
    width,
    height
  } = rect;
  return {
    width,
    height,
    top: y5,
    left: x4,
    right: x4 + width,
    bottom: y5 + height,
    x: x4,
    y: y5
  };
}

// node_modules/@floating-ui/core/dist/floating-ui.core.mjs
function computeCoordsFromPlacement(_ref, placement, rtl) {
  let {
    reference,
    floating
  } = _ref;
  const sideAxis = getSideAxis(placement);
  const alignmentAxis = getAlignmentAxis(placement);
  const sideLength = getAxisLength(sideAxis);
  const alignLength = getAxisLength(alignmentAxis);
  const side = getSide(placement);
  const alignment = getAlignment(placement);
  const commonAlign = reference[alignLength] / 2 - floating[alignLength] / 2;
  return {
    [sideAxis]: side === "top" || side === "left" ? reference[sideAxis] - floating[sideLength] : reference[sideAxis] + reference[sideLength],
    [alignmentAxis]: reference[alignmentAxis] + reference[alignLength] / 2 - floating[alignLength] / 2 + (alignment ? commonAlign * (alignment === "end" ? 1 : -1) * (rtl && sideAxis === "y" ? -1 : 1) : 0)
  };
}
async function detectOverflow(state, options) {
  var _await$platform$isEle;
  if (options === void 0) {
    options = {};
  }
  const {
    x: x4,
    y: y5,
    platform: platform2,
    rects,
    elements,
    strategy
  } = state;
  const {
    boundary = "clippingAncestors",
    rootBoundary = "viewport",
    elementContext = "floating",
    altBoundary = false,
    padding = 0
  } = evaluate(options, state);
  const paddingObject = getPaddingObject(padding);
  const altContext = elementContext === "floating" ? "reference" : "floating";
  const element = elements[altBoundary ? altContext : elementContext];
  const clippingClientRect = rectToClientRect(await platform2.getClippingRect({
    element: ((_await$platform$isEle = await (platform2.isElement == null ? void 0 : platform2.isElement(element))) != null ? _await$platform$isEle : true) ? element : element.contextElement || await (platform2.getDocumentElement == null ? void 0 : platform2.getDocumentElement(elements.floating)),
    boundary,
    rootBoundary,
    strategy
  }));
  const rect = elementContext === "floating" ? {
    x: x4,
    y: y5,
    width: rects.floating.width,
    height: rects.floating.height
  } : rects.reference;
  const offsetParent = await (platform2.getOffsetParent == null ? void 0 : platform2.getOffsetParent(elements.floating));
  const elementClientRect = rectToClientRect(platform2.convertOffsetParentRelativeRectToViewportRelativeRect ? await platform2.convertOffsetParentRelativeRectToViewportRelativeRect({
    elements,
    rect,
    offsetParent,
    strategy
  }) : rect);
  const scaleX = rect.width ? elementClientRect.width / rect.width : 0;
  const scaleY = rect.height ? elementClientRect.height / rect.height : 0;
  const offsetScale = await (platform2.isElement == null ? void 0 : platform2.isElement(offsetParent)) && await (platform2.getScale == null ? void 0 : platform2.getScale(offsetParent)) || {
    x: scaleX || scaleY || 1,
    y: scaleY || scaleX || 1
  };
  return {
    top: (clippingClientRect.top - elementClientRect.top + paddingObject.top) / offsetScale.y,
    bottom: (elementClientRect.bottom - clippingClientRect.bottom + paddingObject.bottom) / offsetScale.y,
    left: (clippingClientRect.left - elementClientRect.left + paddingObject.left) / offsetScale.x,
    right: (elementClientRect.right - clippingClientRect.right + paddingObject.right) / offsetScale.x
  };
}
var MAX_RESET_COUNT = 50;
var computePosition = async (reference, floating, config) => {
  const {
    placement = "bottom",
    strategy = "absolute",
    middleware = [],
    platform: platform2
  } = config;
  const platformWithDetectOverflow = platform2.detectOverflow ? platform2 : {
    ...platform2,
    detectOverflow
  };
  const rtl = await (platform2.isRTL == null ? void 0 : platform2.isRTL(floating));
  let rects = await platform2.getElementRects({
    reference,
    floating,
    strategy
  });
  let {
    x: x4,
    y: y5
  } = computeCoordsFromPlacement(rects, placement, rtl);
  let statefulPlacement = placement;
  let resetCount = 0;
  const middlewareData = {};
  for (let i4 = 0; i4 < middleware.length; i4++) {
    const currentMiddleware = middleware[i4];
    if (!currentMiddleware) {
      continue;
    }
    const {
      name: name2,
      fn
    } = currentMiddleware;
    const {
      x: nextX,
      y: nextY,
      data,
      reset
    } = await fn({
      x: x4,
      y: y5,
      initialPlacement: placement,
      placement: statefulPlacement,
      strategy,
      middlewareData,
      rects,
      platform: platformWithDetectOverflow,
      elements: {
        reference,
        floating
      }
    });
    x4 = nextX != null ? nextX : x4;
    y5 = nextY != null ? nextY : y5;
    middlewareData[name2] = {
      ...middlewareData[name2],
      ...data
    };
    if (reset && resetCount < MAX_RESET_COUNT) {
      resetCount++;
      if (typeof reset === "object") {
        if (reset.placement) {
          statefulPlacement = reset.placement;
        }
        if (reset.rects) {
          rects = reset.rects === true ? await platform2.getElementRects({
            reference,
            floating,
            strategy
          }) : reset.rects;
        }
        ({
          x: x4,
          y: y5
        } = computeCoordsFromPlacement(rects, statefulPlacement, rtl));
      }
      i4 = -1;
    }
  }
  return {
    x: x4,
    y: y5,
    placement: statefulPlacement,
    strategy,
    middlewareData
  };
};
var flip = function(options) {
  if (options === void 0) {
    options = {};
  }
  return {
    name: "flip",
    options,
    async fn(state) {
      var _middlewareData$arrow, _middlewareData$flip;
      const {
        placement,
        middlewareData,
        rects,
        initialPlacement,
        platform: platform2,
        elements
      } = state;
      const {
        mainAxis: checkMainAxis = true,
        crossAxis: checkCrossAxis = true,
        fallbackPlacements: specifiedFallbackPlacements,
        fallbackStrategy = "bestFit",
        fallbackAxisSideDirection = "none",
        flipAlignment = true,
        ...detectOverflowOptions
      } = evaluate(options, state);
      if ((_middlewareData$arrow = middlewareData.arrow) != null && _middlewareData$arrow.alignmentOffset) {
        return {};
      }
      const side = getSide(placement);
      const initialSideAxis = getSideAxis(initialPlacement);
      const isBasePlacement = getSide(initialPlacement) === initialPlacement;
      const rtl = await (platform2.isRTL == null ? void 0 : platform2.isRTL(elements.floating));
      const fallbackPlacements = specifiedFallbackPlacements || (isBasePlacement || !flipAlignment ? [getOppositePlacement(initialPlacement)] : getExpandedPlacements(initialPlacement));
      const hasFallbackAxisSideDirection = fallbackAxisSideDirection !== "none";
      if (!specifiedFallbackPlacements && hasFallbackAxisSideDirection) {
        fallbackPlacements.push(...getOppositeAxisPlacements(initialPlacement, flipAlignment, fallbackAxisSideDirection, rtl));
      }
      const placements2 = [initialPlacement, ...fallbackPlacements];
      const overflow = await platform2.detectOverflow(state, detectOverflowOptions);
      const overflows = [];
      let overflowsData = ((_middlewareData$flip = middlewareData.flip) == null ? void 0 : _middlewareData$flip.overflows) || [];
      if (checkMainAxis) {
        overflows.push(overflow[side]);
      }
      if (checkCrossAxis) {
        const sides2 = getAlignmentSides(placement, rects, rtl);
        overflows.push(overflow[sides2[0]], overflow[sides2[1]]);
      }
      overflowsData = [...overflowsData, {
        placement,
        overflows
      }];
      if (!overflows.every((side2) => side2 <= 0)) {
        var _middlewareData$flip2, _overflowsData$filter;
        const nextIndex = (((_middlewareData$flip2 = middlewareData.flip) == null ? void 0 : _middlewareData$flip2.index) || 0) + 1;
        const nextPlacement = placements2[nextIndex];
        if (nextPlacement) {
          const ignoreCrossAxisOverflow = checkCrossAxis === "alignment" ? initialSideAxis !== getSideAxis(nextPlacement) : false;
          if (!ignoreCrossAxisOverflow || // We leave the current main axis only if every placement on that axis
          // overflows the main axis.
          overflowsData.every((d4) => getSideAxis(d4.placement) === initialSideAxis ? d4.overflows[0] > 0 : true)) {
            return {
              data: {
                index: nextIndex,
                overflows: overflowsData
              },
              reset: {
                placement: nextPlacement
              }
            };
          }
        }
        let resetPlacement = (_overflowsData$filter = overflowsData.filter((d4) => d4.overflows[0] <= 0).sort((a5, b3) => a5.overflows[1] - b3.overflows[1])[0]) == null ? void 0 : _overflowsData$filter.placement;
        if (!resetPlacement) {
          if (fallbackStrategy === "bestFit") {
            var _overflowsData$filter2;
            resetPlacement = (_overflowsData$filter2 = overflowsData.filter((d4) => {
              const currentSideAxis = getSideAxis(d4.placement);
              return !hasFallbackAxisSideDirection || currentSideAxis === initialSideAxis || // Create a bias to the `y` side axis due to horizontal
              // reading directions favoring greater width.
              currentSideAxis === "y";
            }).map((d4) => [d4.placement, d4.overflows.reduce((acc, overflow2) => acc + (overflow2 > 0 ? overflow2 : 0), 0)]).sort((a5, b3) => a5[1] - b3[1])[0]) == null ? void 0 : _overflowsData$filter2[0];
          } else if (fallbackStrategy === "initialPlacement") {
            resetPlacement = initialPlacement;
          }
        }
        if (placement !== resetPlacement) {
          return {
            reset: {
              placement: resetPlacement
            }
          };
        }
      }
      return {};
    }
  };
};
var originSides = /* @__PURE__ */ new Set(["left", "top"]);
async function convertValueToCoords(state, options) {
  const {
    placement,
    platform: platform2,
    elements
  } = state;
  const rtl = await (platform2.isRTL == null ? void 0 : platform2.isRTL(elements.floating));
  const side = getSide(placement);
  const alignment = getAlignment(placement);
  const isVertical = getSideAxis(placement) === "y";
  const mainAxisMulti = originSides.has(side) ? -1 : 1;
  const crossAxisMulti = rtl && isVertical ? -1 : 1;
  const rawValue = evaluate(options, state);
  let mainAxis;
  let crossAxis = 0;
  let alignmentAxis;
  if (typeof rawValue === "number") {
    mainAxis = rawValue;
  } else {
    mainAxis = rawValue.mainAxis || 0;
    crossAxis = rawValue.crossAxis || 0;
    alignmentAxis = rawValue.alignmentAxis;
  }
  if (alignment && typeof alignmentAxis === "number") {
    crossAxis = alignment === "end" ? alignmentAxis * -1 : alignmentAxis;
  }
  return isVertical ? {
    x: crossAxis * crossAxisMulti,
    y: mainAxis * mainAxisMulti
  } : {
    x: mainAxis * mainAxisMulti,
    y: crossAxis * crossAxisMulti
  };
}
var offset = function(options) {
  if (options === void 0) {
    options = 0;
  }
  return {
    name: "offset",
    options,
    async fn(state) {
      var _middlewareData$offse, _middlewareData$arrow;
      const {
        x: x4,
        y: y5,
        placement,
        middlewareData
      } = state;
      const diffCoords = await convertValueToCoords(state, options);
      if (placement === ((_middlewareData$offse = middlewareData.offset) == null ? void 0 : _middlewareData$offse.placement) && (_middlewareData$arrow = middlewareData.arrow) != null && _middlewareData$arrow.alignmentOffset) {
        return {};
      }
      return {
        x: x4 + diffCoords.x,
        y: y5 + diffCoords.y,
        data: {
          ...diffCoords,
          placement
        }
      };
    }
  };
};
var shift = function(options) {
  if (options === void 0) {
    options = {};
  }
  return {
    name: "shift",
    options,
    async fn(state) {
      const {
        x: x4,
        y: y5,
        placement,
        platform: platform2
      } = state;
      const {
        mainAxis: checkMainAxis = true,
        crossAxis: checkCrossAxis = false,
        limiter = {
          fn: (_ref) => {
            let {
              x: x5,
              y: y6
            } = _ref;
            return {
              x: x5,
              y: y6
            };
          }
        },
        ...detectOverflowOptions
      } = evaluate(options, state);
      const overflow = await platform2.detectOverflow(state, detectOverflowOptions);
      const crossAxis = getSideAxis(placement);
      const mainAxis = getOppositeAxis(crossAxis);
      let mainAxisCoord = state[mainAxis];
      let crossAxisCoord = state[crossAxis];
      const clampCoord = (axis, coord) => clamp(coord + overflow[axis === "y" ? "top" : "left"], coord, coord - overflow[axis === "y" ? "bottom" : "right"]);
      if (checkMainAxis) {
        mainAxisCoord = clampCoord(mainAxis, mainAxisCoord);
      }
      if (checkCrossAxis) {
        crossAxisCoord = clampCoord(crossAxis, crossAxisCoord);
      }
      const limitedCoords = limiter.fn({
        ...state,
        [mainAxis]: mainAxisCoord,
        [crossAxis]: crossAxisCoord
      });
      return {
        ...limitedCoords,
        data: {
          x: limitedCoords.x - x4,
          y: limitedCoords.y - y5,
          enabled: {
            [mainAxis]: checkMainAxis,
            [crossAxis]: checkCrossAxis
          }
        }
      };
    }
  };
};

// node_modules/@floating-ui/utils/dist/floating-ui.utils.dom.mjs
function hasWindow() {
  return typeof window !== "undefined";
}
function getNodeName(node) {
  if (isNode(node)) {
    return (node.nodeName || "").toLowerCase();
  }
  return "#document";
}
function getWindow(node) {
  var _node$ownerDocument;
  return (node == null || (_node$ownerDocument = node.ownerDocument) == null ? void 0 : _node$ownerDocument.defaultView) || window;
}
function getDocumentElement(node) {
  var _ref;
  return (_ref = (isNode(node) ? node.ownerDocument : node.document) || window.document) == null ? void 0 : _ref.documentElement;
}
function isNode(value) {
  if (!hasWindow()) {
    return false;
  }
  return value instanceof Node || value instanceof getWindow(value).Node;
}
function isElement(value) {
  if (!hasWindow()) {
    return false;
  }
  return value instanceof Element || value instanceof getWindow(value).Element;
}
function isHTMLElement(value) {
  if (!hasWindow()) {
    return false;
  }
  return value instanceof HTMLElement || value instanceof getWindow(value).HTMLElement;
}
function isShadowRoot(value) {
  if (!hasWindow() || typeof ShadowRoot === "undefined") {
    return false;
  }
  return value instanceof ShadowRoot || value instanceof getWindow(value).ShadowRoot;
}
function isOverflowElement(element) {
  const {
    overflow,
    overflowX,
    overflowY,
    display
  } = getComputedStyle(element);
  return /auto|scroll|overlay|hidden|clip/.test(overflow + overflowY + overflowX) && display !== "inline" && display !== "contents";
}
function isTableElement(element) {
  return /^(table|td|th)$/.test(getNodeName(element));
}
var topLayerSelectors = [":popover-open", ":modal"];
function isTopLayer(element) {
  if (typeof element.matches !== "function") {
    return false;
  }
  for (let i4 = 0; i4 < topLayerSelectors.length; ) {
    try {
      if (element.matches(topLayerSelectors[i4])) {
        return true;
      }
      i4++;
    } catch (_e) {
      topLayerSelectors.splice(i4, 1);
    }
  }
  return false;
}
var willChangeRe = /transform|translate|scale|rotate|perspective|filter/;
var containRe = /paint|layout|strict|content/;
var isNotNone = (value) => !!value && value !== "none";
var isWebKitValue;
function isContainingBlock(elementOrCss) {
  const css = isElement(elementOrCss) ? getComputedStyle(elementOrCss) : elementOrCss;
  return isNotNone(css.transform) || isNotNone(css.translate) || isNotNone(css.scale) || isNotNone(css.rotate) || isNotNone(css.perspective) || !isWebKit() && (isNotNone(css.backdropFilter) || isNotNone(css.filter)) || willChangeRe.test(css.willChange || "") || containRe.test(css.contain || "");
}
function getContainingBlock(element) {
  let currentNode = getParentNode(element);
  while (isHTMLElement(currentNode) && !isLastTraversableNode(currentNode)) {
    if (isContainingBlock(currentNode)) {
      return currentNode;
    } else if (isTopLayer(currentNode)) {
      return null;
    }
    currentNode = getParentNode(currentNode);
  }
  return null;
}
function isWebKit() {
  if (isWebKitValue == null) {
    isWebKitValue = typeof CSS !== "undefined" && CSS.supports && CSS.supports("-webkit-backdrop-filter", "none");
  }
  return isWebKitValue;
}
function isLastTraversableNode(node) {
  return /^(html|body|#document)$/.test(getNodeName(node));
}
function getComputedStyle(element) {
  return getWindow(element).getComputedStyle(element);
}
function getNodeScroll(element) {
  if (isElement(element)) {
    return {
      scrollLeft: element.scrollLeft,
      scrollTop: element.scrollTop
    };
  }
  return {
    scrollLeft: element.scrollX,
    scrollTop: element.scrollY
  };
}
function getParentNode(node) {
  if (getNodeName(node) === "html") {
    return node;
  }
  const result = (
    // Step into the shadow DOM of the parent of a slotted node.
    node.assignedSlot || // DOM Element detected.
    node.parentNode || // ShadowRoot detected.
    isShadowRoot(node) && node.host || // Fallback.
    getDocumentElement(node)
  );
  return isShadowRoot(result) ? result.host : result;
}
function getNearestOverflowAncestor(node) {
  const parentNode = getParentNode(node);
  if (isLastTraversableNode(parentNode)) {
    return (node.ownerDocument || node).body || getDocumentElement(node);
  }
  if (isHTMLElement(parentNode) && isOverflowElement(parentNode)) {
    return parentNode;
  }
  return getNearestOverflowAncestor(parentNode);
}
function getOverflowAncestors(node, list, traverseIframes) {
  var _node$ownerDocument2;
  if (list === void 0) {
    list = [];
  }
  if (traverseIframes === void 0) {
    traverseIframes = true;
  }
  const scrollableAncestor = getNearestOverflowAncestor(node);
  const isBody = scrollableAncestor === ((_node$ownerDocument2 = node.ownerDocument) == null ? void 0 : _node$ownerDocument2.body) || scrollableAncestor === getDocumentElement(node);
  const win = getWindow(scrollableAncestor);
  if (isBody) {
    const frameElement = getFrameElement(win);
    return list.concat(
      win,
      win.visualViewport || [],
      // A template content document has neither a body nor a document element.
      scrollableAncestor && isOverflowElement(scrollableAncestor) ? scrollableAncestor : [],
      frameElement && traverseIframes ? getOverflowAncestors(frameElement) : []
    );
  } else {
    return list.concat(scrollableAncestor, getOverflowAncestors(scrollableAncestor, [], traverseIframes));
  }
}
function getFrameElement(win) {
  return win.parent && Object.getPrototypeOf(win.parent) ? win.frameElement : null;
}

// node_modules/@floating-ui/dom/dist/floating-ui.dom.mjs
function getCssDimensions(element) {
  const css = getComputedStyle(element);
  let width = parseFloat(css.width) || 0;
  let height = parseFloat(css.height) || 0;
  const hasOffset = isHTMLElement(element);
  const offsetWidth = hasOffset ? element.offsetWidth : width;
  const offsetHeight = hasOffset ? element.offsetHeight : height;
  const shouldFallback = round(width) !== offsetWidth || round(height) !== offsetHeight;
  if (shouldFallback) {
    width = offsetWidth;
    height = offsetHeight;
  }
  return {
    width,
    height,
    $: shouldFallback
  };
}
function unwrapElement(element) {
  return !isElement(element) ? element.contextElement : element;
}
function getScale(element) {
  const domElement = unwrapElement(element);
  if (!isHTMLElement(domElement)) {
    return createCoords(1);
  }
  const rect = domElement.getBoundingClientRect();
  const {
    width,
    height,
    $: $2
  } = getCssDimensions(domElement);
  const x4 = ($2 ? round(rect.width) : rect.width) / width;
  const y5 = ($2 ? round(rect.height) : rect.height) / height;
  return {
    x: x4 && Number.isFinite(x4) ? x4 : 1,
    y: y5 && Number.isFinite(y5) ? y5 : 1
  };
}
var noOffsets = /* @__PURE__ */ createCoords(0);
function getVisualOffsets(element) {
  const win = getWindow(element);
  if (!isWebKit() || !win.visualViewport) {
    return noOffsets;
  }
  return {
    x: win.visualViewport.offsetLeft,
    y: win.visualViewport.offsetTop
  };
}
function shouldAddVisualOffsets(element, isFixed, floatingOffsetParent) {
  if (isFixed === void 0) {
    isFixed = false;
  }
  return !!floatingOffsetParent && isFixed && floatingOffsetParent === getWindow(element);
}
function getBoundingClientRect(element, includeScale, isFixedStrategy, offsetParent) {
  if (includeScale === void 0) {
    includeScale = false;
  }
  if (isFixedStrategy === void 0) {
    isFixedStrategy = false;
  }
  const clientRect = element.getBoundingClientRect();
  const domElement = unwrapElement(element);
  const scale = includeScale && (!offsetParent || isElement(offsetParent)) ? getScale(offsetParent || element) : createCoords(1);
  const visualOffsets = shouldAddVisualOffsets(domElement, isFixedStrategy, offsetParent) ? getVisualOffsets(domElement) : createCoords(0);
  let x4 = (clientRect.left + visualOffsets.x) / scale.x;
  let y5 = (clientRect.top + visualOffsets.y) / scale.y;
  let width = clientRect.width / scale.x;
  let height = clientRect.height / scale.y;
  if (domElement && offsetParent) {
    const win = getWindow(domElement);
    const offsetWin = isElement(offsetParent) ? getWindow(offsetParent) : offsetParent;
    let currentWin = win;
    let currentIFrame = getFrameElement(currentWin);
    while (currentIFrame && offsetWin !== currentWin) {
      const iframeScale = getScale(currentIFrame);
      const iframeRect = currentIFrame.getBoundingClientRect();
      const css = getComputedStyle(currentIFrame);
      const left = iframeRect.left + (currentIFrame.clientLeft + parseFloat(css.paddingLeft)) * iframeScale.x;
      const top = iframeRect.top + (currentIFrame.clientTop + parseFloat(css.paddingTop)) * iframeScale.y;
      x4 *= iframeScale.x;
      y5 *= iframeScale.y;
      width *= iframeScale.x;
      height *= iframeScale.y;
      x4 += left;
      y5 += top;
      currentWin = getWindow(currentIFrame);
      currentIFrame = getFrameElement(currentWin);
    }
  }
  return rectToClientRect({
    width,
    height,
    x: x4,
    y: y5
  });
}
function getCurrentCSSZoom(element) {
  return element.currentCSSZoom || 1;
}
function getWindowScrollBarX(html, rect) {
  if (rect === void 0) {
    rect = html.getBoundingClientRect();
  }
  return rect.left + html.scrollLeft;
}
function getHTMLOffset(documentElement, scroll) {
  const htmlRect = documentElement.getBoundingClientRect();
  const x4 = htmlRect.left + scroll.scrollLeft - getWindowScrollBarX(documentElement, htmlRect);
  const y5 = htmlRect.top + scroll.scrollTop;
  return {
    x: x4,
    y: y5
  };
}
function convertOffsetParentRelativeRectToViewportRelativeRect(_ref) {
  let {
    elements,
    rect,
    offsetParent,
    strategy
  } = _ref;
  const isFixed = strategy === "fixed";
  const documentElement = getDocumentElement(offsetParent);
  if (offsetParent === documentElement) {
    return rect;
  }
  let scroll = {
    scrollLeft: 0,
    scrollTop: 0
  };
  let scale = createCoords(1);
  let offsetX = 0;
  let offsetY = 0;
  const isOffsetParentAnHTMLElement = isHTMLElement(offsetParent);
  if (isOffsetParentAnHTMLElement || !isFixed) {
    if (getNodeName(offsetParent) !== "body" || isOverflowElement(documentElement)) {
      scroll = getNodeScroll(offsetParent);
    }
    if (isOffsetParentAnHTMLElement) {
      const offsetRect = getBoundingClientRect(offsetParent);
      scale = getScale(offsetParent);
      offsetX = offsetRect.x + offsetParent.clientLeft * scale.x;
      offsetY = offsetRect.y + offsetParent.clientTop * scale.y;
    }
  }
  const htmlOffset = !isOffsetParentAnHTMLElement && !isFixed ? getHTMLOffset(documentElement, scroll) : createCoords(0);
  if (!isElement(offsetParent) && elements) {
    scale = createCoords(getCurrentCSSZoom(elements.floating));
  }
  return {
    width: rect.width * scale.x,
    height: rect.height * scale.y,
    x: rect.x * scale.x - scroll.scrollLeft * (isOffsetParentAnHTMLElement ? scale.x : 1) + offsetX + htmlOffset.x,
    y: rect.y * scale.y - scroll.scrollTop * (isOffsetParentAnHTMLElement ? scale.y : 1) + offsetY + htmlOffset.y
  };
}
function getClientRects(element) {
  return element.getClientRects ? Array.from(element.getClientRects()) : [];
}
function getDocumentRect(html) {
  const scroll = getNodeScroll(html);
  const body = html.ownerDocument.body || html;
  const width = max(html.scrollWidth, html.clientWidth, body.scrollWidth, body.clientWidth);
  const height = max(html.scrollHeight, html.clientHeight, body.scrollHeight, body.clientHeight);
  let x4 = -scroll.scrollLeft + getWindowScrollBarX(html);
  const y5 = -scroll.scrollTop;
  if (getComputedStyle(body).direction === "rtl") {
    x4 += max(html.clientWidth, body.clientWidth) - width;
  }
  return {
    width,
    height,
    x: x4,
    y: y5
  };
}
var SCROLLBAR_MAX = 25;
function getViewportRect(element, strategy, rootBoundary) {
  if (rootBoundary === void 0) {
    rootBoundary = "viewport";
  }
  const isLayoutViewport = rootBoundary === "layoutViewport";
  const win = getWindow(element);
  const html = getDocumentElement(element);
  const visualViewport = win.visualViewport;
  let width = html.clientWidth;
  let height = html.clientHeight;
  let x4 = 0;
  let y5 = 0;
  if (visualViewport) {
    const layoutRelativeClientCoords = !isWebKit() || strategy === "fixed";
    if (isLayoutViewport) {
      if (!layoutRelativeClientCoords) {
        x4 = -visualViewport.offsetLeft;
        y5 = -visualViewport.offsetTop;
      }
    } else {
      width = visualViewport.width;
      height = visualViewport.height;
      if (layoutRelativeClientCoords) {
        x4 = visualViewport.offsetLeft;
        y5 = visualViewport.offsetTop;
      }
    }
  }
  const htmlRect = html.getBoundingClientRect();
  const windowScrollbarX = getWindowScrollBarX(html, htmlRect);
  const reservedWidth = win.document.compatMode === "BackCompat" ? width - html.clientWidth : html.clientWidth - html.offsetWidth * getCurrentCSSZoom(html);
  if (windowScrollbarX <= 0 && reservedWidth > 0 && reservedWidth / getCurrentCSSZoom(html.ownerDocument.body || html) <= SCROLLBAR_MAX) {
    const scrollbarGutter = getComputedStyle(html).scrollbarGutter;
    if (scrollbarGutter && scrollbarGutter !== "auto") {
      width -= reservedWidth;
    }
  }
  return {
    width,
    height,
    x: x4,
    y: y5
  };
}
function getInnerBoundingClientRect(element, strategy) {
  const clientRect = getBoundingClientRect(element, true, strategy === "fixed");
  const top = clientRect.top + element.clientTop;
  const left = clientRect.left + element.clientLeft;
  const scale = getScale(element);
  const width = element.clientWidth * scale.x;
  const height = element.clientHeight * scale.y;
  const x4 = left * scale.x;
  const y5 = top * scale.y;
  return {
    width,
    height,
    x: x4,
    y: y5
  };
}
function getClientRectFromClippingAncestor(element, clippingAncestor, strategy) {
  let rect;
  if (clippingAncestor === "viewport" || clippingAncestor === "layoutViewport") {
    rect = getViewportRect(element, strategy, clippingAncestor);
  } else if (clippingAncestor === "document") {
    rect = getDocumentRect(getDocumentElement(element));
  } else if (isElement(clippingAncestor)) {
    rect = getInnerBoundingClientRect(clippingAncestor, strategy);
  } else {
    const visualOffsets = getVisualOffsets(element);
    rect = {
      x: clippingAncestor.x - visualOffsets.x,
      y: clippingAncestor.y - visualOffsets.y,
      width: clippingAncestor.width,
      height: clippingAncestor.height
    };
  }
  return rectToClientRect(rect);
}
function getClippingElementAncestors(element, cache2) {
  const cachedResult = cache2.get(element);
  if (cachedResult) {
    return cachedResult;
  }
  let result = getOverflowAncestors(element, [], false).filter((el) => isElement(el) && !isLastTraversableNode(el));
  let lastKeptComputedStyle = null;
  const elementIsFixed = getComputedStyle(element).position === "fixed";
  let currentNode = elementIsFixed ? getParentNode(element) : element;
  while (isElement(currentNode) && !isLastTraversableNode(currentNode)) {
    const computedStyle = getComputedStyle(currentNode);
    const currentNodeIsContaining = isContainingBlock(currentNode);
    const lastPosition = lastKeptComputedStyle ? lastKeptComputedStyle.position : elementIsFixed ? "fixed" : "";
    const shouldDropCurrentNode = !currentNodeIsContaining && (lastPosition === "fixed" || lastPosition === "absolute" && computedStyle.position === "static");
    if (shouldDropCurrentNode) {
      result = result.filter((ancestor) => ancestor !== currentNode);
    } else {
      lastKeptComputedStyle = computedStyle;
    }
    if (isTopLayer(currentNode)) {
      const externalAncestors = getOverflowAncestors(currentNode, [], false);
      result = result.filter((ancestor) => !externalAncestors.includes(ancestor));
      break;
    }
    currentNode = getParentNode(currentNode);
  }
  cache2.set(element, result);
  return result;
}
function getClippingRect(_ref) {
  let {
    element,
    boundary,
    rootBoundary,
    strategy
  } = _ref;
  const elementClippingAncestors = boundary === "clippingAncestors" ? isTopLayer(element) ? [] : getClippingElementAncestors(element, this._c) : [].concat(boundary);
  const clippingAncestors = [...elementClippingAncestors, rootBoundary];
  const firstRect = getClientRectFromClippingAncestor(element, clippingAncestors[0], strategy);
  let top = firstRect.top;
  let right = firstRect.right;
  let bottom = firstRect.bottom;
  let left = firstRect.left;
  for (let i4 = 1; i4 < clippingAncestors.length; i4++) {
    const rect = getClientRectFromClippingAncestor(element, clippingAncestors[i4], strategy);
    top = max(rect.top, top);
    right = min(rect.right, right);
    bottom = min(rect.bottom, bottom);
    left = max(rect.left, left);
  }
  return {
    width: right - left,
    height: bottom - top,
    x: left,
    y: top
  };
}
function getDimensions(element) {
  const {
    width,
    height
  } = getCssDimensions(element);
  return {
    width,
    height
  };
}
function getRectRelativeToOffsetParent(element, offsetParent, strategy, floating) {
  const isOffsetParentAnHTMLElement = isHTMLElement(offsetParent);
  const documentElement = getDocumentElement(offsetParent);
  const isFixed = strategy === "fixed";
  const rect = getBoundingClientRect(element, true, isFixed, offsetParent);
  let scroll = {
    scrollLeft: 0,
    scrollTop: 0
  };
  let offsetX = 0;
  let offsetY = 0;
  if (isOffsetParentAnHTMLElement || !isFixed) {
    if (getNodeName(offsetParent) !== "body" || isOverflowElement(documentElement)) {
      scroll = getNodeScroll(offsetParent);
    }
    if (isOffsetParentAnHTMLElement) {
      const offsetRect = getBoundingClientRect(offsetParent, true, isFixed, offsetParent);
      offsetX = offsetRect.x + offsetParent.clientLeft;
      offsetY = offsetRect.y + offsetParent.clientTop;
    }
  }
  if (!isOffsetParentAnHTMLElement) {
    offsetX = getWindowScrollBarX(documentElement);
  }
  const htmlOffset = !isOffsetParentAnHTMLElement && !isFixed ? getHTMLOffset(documentElement, scroll) : createCoords(0);
  const zoom = isElement(offsetParent) ? 1 : getCurrentCSSZoom(floating);
  return {
    x: (rect.left + scroll.scrollLeft - offsetX - htmlOffset.x) / zoom,
    y: (rect.top + scroll.scrollTop - offsetY - htmlOffset.y) / zoom,
    width: rect.width / zoom,
    height: rect.height / zoom
  };
}
function isStaticPositioned(element) {
  return getComputedStyle(element).position === "static";
}
function getTrueOffsetParent(element, polyfill) {
  if (!isHTMLElement(element) || getComputedStyle(element).position === "fixed") {
    return null;
  }
  if (polyfill) {
    return polyfill(element);
  }
  let rawOffsetParent = element.offsetParent;
  if (getDocumentElement(element) === rawOffsetParent) {
    rawOffsetParent = rawOffsetParent.ownerDocument.body;
  }
  return rawOffsetParent;
}
function getOffsetParent(element, polyfill) {
  const win = getWindow(element);
  if (isTopLayer(element)) {
    return win;
  }
  if (!isHTMLElement(element)) {
    let svgOffsetParent = getParentNode(element);
    while (svgOffsetParent && !isLastTraversableNode(svgOffsetParent)) {
      if (isElement(svgOffsetParent) && !isStaticPositioned(svgOffsetParent)) {
        return svgOffsetParent;
      }
      svgOffsetParent = getParentNode(svgOffsetParent);
    }
    return win;
  }
  let offsetParent = getTrueOffsetParent(element, polyfill);
  while (offsetParent && isTableElement(offsetParent) && isStaticPositioned(offsetParent)) {
    offsetParent = getTrueOffsetParent(offsetParent, polyfill);
  }
  if (offsetParent && isLastTraversableNode(offsetParent) && isStaticPositioned(offsetParent) && !isContainingBlock(offsetParent)) {
    return win;
  }
  return offsetParent || getContainingBlock(element) || win;
}
var getElementRects = async function(data) {
  const getOffsetParentFn = this.getOffsetParent || getOffsetParent;
  const getDimensionsFn = this.getDimensions;
  const floatingDimensions = await getDimensionsFn(data.floating);
  return {
    reference: getRectRelativeToOffsetParent(data.reference, await getOffsetParentFn(data.floating), data.strategy, data.floating),
    floating: {
      x: 0,
      y: 0,
      width: floatingDimensions.width,
      height: floatingDimensions.height
    }
  };
};
function isRTL(element) {
  return getComputedStyle(element).direction === "rtl";
}
var platform = {
  convertOffsetParentRelativeRectToViewportRelativeRect,
  getDocumentElement,
  getClippingRect,
  getOffsetParent,
  getElementRects,
  getClientRects,
  getDimensions,
  getScale,
  isElement,
  isRTL
};
var offset2 = offset;
var shift2 = shift;
var flip2 = flip;
var computePosition2 = (reference, floating, options) => {
  const cache2 = /* @__PURE__ */ new Map();
  const mergedOptions = options != null ? options : {};
  const platformWithCache = {
    ...platform,
    ...mergedOptions.platform,
    _c: cache2
  };
  return computePosition(reference, floating, {
    ...mergedOptions,
    platform: platformWithCache
  });
};

// web/ui/dialogs.tsx
var dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));
var MARGIN = 10;
function Dialog({
  title,
  onClose,
  near,
  kind = "",
  unasked = false,
  children
}) {
  const ref = _2(null);
  const heading = j2();
  const guard = useStrayTapGuard(unasked);
  d2(() => {
    const dialog = ref.current;
    dialog.showModal();
    (dialog.querySelector("[data-first]") ?? dialog).focus();
    if (near) placeBeside(dialog, near);
    return () => dialog.close();
  }, []);
  const dismiss = (event) => {
    event.preventDefault();
    onClose();
  };
  const pressOutside = (event) => {
    if (event.target === ref.current && !isRepeated(event) && !guard["aria-disabled"]) onClose();
  };
  return /* @__PURE__ */ a4(
    "dialog",
    {
      ref,
      class: `dialog ${kind} ${near ? "near" : ""}`,
      tabindex: -1,
      "aria-labelledby": heading,
      onCancel: dismiss,
      onMouseDown: pressOutside,
      ...guard,
      children: [
        /* @__PURE__ */ a4("header", { children: [
          /* @__PURE__ */ a4("h2", { id: heading, children: title }),
          /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "close", label: t4("close"), onClick: onClose })
        ] }),
        /* @__PURE__ */ a4("div", { class: "dialog-body", tabindex: kind.includes("reading") ? 0 : void 0, children })
      ]
    }
  );
}
async function placeBeside(dialog, anchor) {
  const { x: x4, y: y5 } = await computePosition2(anchor, dialog, {
    strategy: "fixed",
    placement: anchor.getBoundingClientRect().bottom > innerHeight * 0.88 ? "top" : "right",
    middleware: [
      offset2(MARGIN),
      flip2({ padding: MARGIN, crossAxis: false }),
      shift2({ padding: MARGIN, crossAxis: true })
    ]
  });
  dialog.style.setProperty("--left", `${x4}px`);
  dialog.style.setProperty("--top", `${y5}px`);
}
function Question({ title, children }) {
  const ref = _2(null);
  const heading = j2();
  const guard = useStrayTapGuard();
  d2(() => {
    const dialog = ref.current;
    const typing = document.activeElement?.matches("textarea, input:not([type])");
    if (dialogIsOpen() && !typing)
      dialog.showModal();
    else dialog.open = true;
    if (!typing) dialog.focus();
    return () => dialog.close();
  }, []);
  const stayOpen = () => ref.current?.setAttribute("open", "");
  return /* @__PURE__ */ a4("dialog", { ref, class: "dialog asking", tabindex: -1, "aria-labelledby": heading, onClose: stayOpen, ...guard, children: /* @__PURE__ */ a4("div", { class: "dialog-body", role: "alert", children: [
    /* @__PURE__ */ a4("h2", { id: heading, children: title }),
    children
  ] }) });
}
function Confirm({
  title,
  yes,
  near,
  children,
  onYes,
  onClose
}) {
  const agree = () => {
    onClose();
    onYes();
  };
  return /* @__PURE__ */ a4(Dialog, { title, near, onClose, children: [
    /* @__PURE__ */ a4("p", { children }),
    /* @__PURE__ */ a4("div", { class: "buttons", children: [
      /* @__PURE__ */ a4(Button, { onClick: onClose, "data-first": true, children: t4("cancel") }),
      /* @__PURE__ */ a4(Button, { kind: "primary", onClick: agree, children: yes })
    ] })
  ] });
}

// web/start/covers.tsx
var Cover = ({ game }) => /* @__PURE__ */ a4("img", { class: "game-cover", src: staticFile(`games/${game}/cover.svg`), alt: "" });
function GameChooser({ chosen: chosen2, onChoose }) {
  const group = j2();
  const newcomer = !knownTables().length;
  return /* @__PURE__ */ a4("fieldset", { class: "games", children: [
    /* @__PURE__ */ a4("legend", { class: "unseen", children: t4("game") }),
    kinds.map(({ id }, n3) => /* @__PURE__ */ a4("label", { children: [
      /* @__PURE__ */ a4(
        "input",
        {
          type: "radio",
          name: group,
          checked: id === chosen2,
          "aria-label": name(id),
          "aria-describedby": `${group}-${id}`,
          onChange: () => onChoose(id)
        }
      ),
      /* @__PURE__ */ a4(Cover, { game: id }),
      newcomer && n3 === 0 && /* @__PURE__ */ a4("em", { children: t4("start-here") }),
      /* @__PURE__ */ a4("strong", { children: name(id) }),
      /* @__PURE__ */ a4("span", { id: `${group}-${id}`, children: t4(`${id}-tagline`) })
    ] }))
  ] });
}

// web/start/table-list.tsx
var MOST_LISTED = 100;
async function adoptOwned(place = "tables") {
  const owned = ownerToken.peek() ? await get(`owned-${place}`, ownerToken.peek()).catch(() => []) : [];
  for (const { id, host } of owned.reverse()) if (!isHost(id)) keepTokens(id, [["host", host]]);
}
async function lookUp(ids, place = "tables") {
  const tables = [];
  for (let first = 0; first < ids.length; first += MOST_LISTED) {
    const query = new URLSearchParams(ids.slice(first, first + MOST_LISTED).map((id) => ["id", id]));
    tables.push(...await get(`${place}?${query}`));
  }
  return tables.sort((one, other) => other.updated - one.updated);
}
async function asRows(tables) {
  return Promise.all(tables.map(async (each) => ({ ...each, page: await pageOf(each.game) })));
}
function Roles({ roles, Badge }) {
  return /* @__PURE__ */ a4("span", { role: "img", "aria-label": listed(roles.map((role) => name(role))), children: roles.map((role, n3) => /* @__PURE__ */ a4(Badge, { of: role, seat: `p${n3 + 1}` })) });
}
function TableList({
  rows,
  title,
  pictured,
  onRemoved
}) {
  const [removing, setRemoving] = s2("");
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ul", { class: "table-list", children: rows.map((row) => /* @__PURE__ */ a4("li", { children: [
      pictured && /* @__PURE__ */ a4(Cover, { game: row.game }),
      /* @__PURE__ */ a4("a", { ...link(row.id), children: [
        /* @__PURE__ */ a4("strong", { children: title(row) }),
        /* @__PURE__ */ a4("span", { class: "hint", children: when.format(row.updated * 1e3) }),
        row.summary ? /* @__PURE__ */ a4(row.page.Summary, { summary: row.summary }) : /* @__PURE__ */ a4("span", { class: "hint", children: t4("in-lobby") })
      ] }),
      /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "trash", label: t4("remove-game"), onClick: () => setRemoving(row.id) })
    ] }, row.id)) }),
    removing && /* @__PURE__ */ a4(
      Confirm,
      {
        title: t4("remove-game"),
        yes: t4("remove"),
        onYes: () => remove(removing).then(onRemoved, complainOf),
        onClose: () => setRemoving(""),
        children: isHost(removing) ? t4("remove-for-everyone") : t4("remove-from-device")
      }
    )
  ] });
}

// web/coach/chances.ts
var stretchesOf = (verdicts) => verdicts?.turns.flatMap((turn) => turn.stretches) ?? [];
function chanceAt(verdicts, at, last2) {
  const stretch = stretchesOf(verdicts).findLast(({ start }) => start <= at);
  if (at === last2 || !stretch) return verdicts.end;
  return at === stretch.start ? stretch.chance : stretch.played;
}
var marginAt = (verdicts, at, last2) => at === last2 ? null : stretchesOf(verdicts).findLast(({ start }) => start <= at)?.margin;
var plusOrMinus = (margin) => margin ? `\xB1 ${Math.max(1, Math.round(100 * margin))}` : "";

// web/app/stop-all.ts
var stopAll = (stops) => () => {
  for (const stop of stops) stop();
};

// web/coach/coach.tsx
var REST_OF_PLAN = { key: "hint-rest", args: {} };
var showsOdds = preference("odds", false);
var Coach = class {
  session;
  /** Whether a hint is wanted: it stays open until the turn goes to someone else. */
  open = y3(false);
  #hint = y3(null);
  #odds = y3(null);
  constructor(session) {
    this.session = session;
  }
  /** Hints are for players, and not against a clock. */
  get offered() {
    const { you, result } = this.session.state;
    return you.seats.length > 0 && !result && !this.session.timer?.by_the_clock;
  }
  /** Null while it is out of date. */
  get hint() {
    return this.open.value ? this.#current(this.#hint.value) : null;
  }
  /** Like hints, odds are not shown against a clock. */
  get hasOdds() {
    const { game, result } = this.session.state;
    return kindOf(game).odds && !result && !this.session.timer?.by_the_clock;
  }
  get odds() {
    return showsOdds.value && this.hasOdds ? this.#current(this.#odds.value) : null;
  }
  #current(answer) {
    return answer?.version === this.session.state.version && !this.session.busy ? answer : null;
  }
  /** Keeps both up to date with the table. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const version = p3(() => session.state.version);
    const stage = p3(
      () => `${session.state.view?.turn} ${Boolean(session.state.moment)} ${session.state.result}`
    );
    const stops = [
      x3(() => {
        if (stage.value) this.open.value = false;
      }),
      x3(() => {
        if (version.value !== this.#hint.peek()?.version && this.open.value) f3(() => this.#askForHint());
      }),
      x3(() => {
        if (version.value >= 0 && showsOdds.value) f3(() => this.#askForOdds());
      })
    ];
    return stopAll(stops);
  }
  async #askForHint() {
    try {
      const hint = await asMember(this.session.id, `hint?seat=${this.session.active.value}`);
      if (hint.version >= (this.#hint.peek()?.version ?? 0)) this.#hint.value = hint;
    } catch (error) {
      if (!this.session.latest.peek()?.result) complainOf(error);
      this.open.value = false;
    }
  }
  async #askForOdds() {
    if (!this.hasOdds) return;
    const odds = await get(`tables/${this.session.id}/odds`).catch(complainOf);
    if (odds && odds.version >= (this.#odds.peek()?.version ?? 0)) this.#odds.value = odds;
  }
  /** A player who follows the hint keeps the rest of it, and is not given a new plan halfway. */
  noteOwnMoves(moves) {
    const hint = this.hint;
    if (!hint || moves.some((move, n3) => move !== hint.plan[n3])) return;
    const plan = hint.plan.slice(moves.length);
    if (plan.length)
      this.#hint.value = {
        ...hint,
        reason: REST_OF_PLAN,
        // the bot's reason may be about what has just been played
        plan,
        plan_data: hint.plan_data.slice(moves.length),
        version: hint.version + moves.length
      };
    else this.open.value = false;
  }
  /** Called if such moves were refused, or wait for consent. */
  forgetOwnMoves() {
    if (this.#hint.peek()?.version === this.session.latest.peek()?.version) return;
    this.#hint.value = null;
    this.open.value = false;
  }
};
function CoachButtons({ session }) {
  const { coach, state } = session;
  if (state.result) return null;
  return /* @__PURE__ */ a4($, { children: [
    coach.offered && /* @__PURE__ */ a4(
      Button,
      {
        kind: "coach",
        icon: "bulb",
        "data-action": "hint",
        "aria-pressed": coach.open.value,
        onClick: () => coach.open.value = !coach.open.value,
        children: t4("hint")
      }
    ),
    coach.hasOdds && /* @__PURE__ */ a4(
      Button,
      {
        kind: "coach",
        icon: "percent",
        "data-action": "odds",
        "aria-pressed": showsOdds.value,
        onClick: () => showsOdds.value = !showsOdds.value,
        children: t4("odds")
      }
    )
  ] });
}
function Preparing({
  session,
  compiling,
  otherwise,
  done
}) {
  const share = compiling ? session.latest.value?.preparing : null;
  const words = share ? compiling : otherwise;
  if (!words) return null;
  return /* @__PURE__ */ a4("label", { class: "preparing", children: [
    /* @__PURE__ */ a4("span", { children: words }),
    /* @__PURE__ */ a4("progress", { ...share || done ? { value: share || done } : {} })
  ] });
}
function HintCard({ session }) {
  const { coach, page, state } = session;
  if (!coach.open.value || session.busy) return null;
  const hint = coach.hint;
  const close = /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "close", label: t4("close"), onClick: () => coach.open.value = false });
  if (!hint) {
    return /* @__PURE__ */ a4("aside", { class: "hint-card", "aria-label": t4("hint"), children: [
      /* @__PURE__ */ a4(Preparing, { session, otherwise: t4("coach-thinking") }),
      close
    ] });
  }
  const { seat } = hint.plan_data[0];
  const others = hint.plan_data.findIndex((move) => move.seat !== seat);
  const moves = hint.plan.slice(0, others < 0 ? Math.max(1, hint.plan.length - 1) : others);
  const passing = state.moment?.go_on === moves[0];
  const playable = passing ? !state.moment?.draws && state.waiting.some((each) => session.isMine(each)) : session.isMine(seat);
  return /* @__PURE__ */ a4("aside", { class: "hint-card", "aria-label": t4("hint"), children: [
    /* @__PURE__ */ a4("p", { role: "status", children: /* @__PURE__ */ a4("strong", { children: hint.reason && say(hint.reason) }) }),
    close,
    /* @__PURE__ */ a4(page.Plan, { moves: hint.plan_data }),
    /* @__PURE__ */ a4("footer", { children: [
      hint.win_chance !== null && /* @__PURE__ */ a4("span", { children: [
        t4("win-chance"),
        " ",
        /* @__PURE__ */ a4("b", { children: percent(hint.win_chance) }),
        " ",
        plusOrMinus(hint.margin)
      ] }),
      playable && !state.request && /* @__PURE__ */ a4(Button, { kind: "small primary", onClick: () => passing ? session.act("pass") : session.play(...moves), children: t4("play-hint") })
    ] })
  ] });
}

// web/coach/graph.tsx
function ChanceGraph({
  verdicts,
  at,
  last: last2,
  onSeek,
  children
}) {
  const x4 = (move) => 100 * move / Math.max(last2, 1);
  const y5 = (chance) => 100 * (1 - chance);
  const [turns, stretches] = [verdicts?.turns ?? [], stretchesOf(verdicts)];
  const outline = stretches.map(({ start, played }, n3) => {
    const { start: end, chance: after } = stretches[n3 + 1] ?? { start: last2, chance: verdicts?.end ?? 0 };
    return `${x4(start)} ${y5(played)}H${x4(end - 1)}L${x4(end)} ${y5(after)}`;
  });
  const band = stretches.map(({ start, played, margin }, n3) => {
    const [high, low] = [Math.min(1, played + (margin ?? 0)), Math.max(0, played - (margin ?? 0))];
    return `M${x4(start)} ${y5(high)}H${x4(stretches[n3 + 1]?.start ?? last2)}V${y5(low)}H${x4(start)}z`;
  });
  const drops = stretches.filter(({ better }) => better).map(({ start, chance, played }) => `M${x4(start)} ${y5(chance)}V${y5(played)}`);
  const now = verdicts ? chanceAt(verdicts, at, last2) : void 0;
  const sum = (part) => points(turns.reduce((all, turn) => all + turn[part], 0));
  return /* @__PURE__ */ a4("figure", { class: "graph", children: [
    /* @__PURE__ */ a4("div", { class: "plot", children: [
      /* @__PURE__ */ a4("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true", children: [
        /* @__PURE__ */ a4("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
        turns.length > 0 && /* @__PURE__ */ a4("path", { class: "area", d: `M0 100L${outline.join("L")}V100z` }),
        /* @__PURE__ */ a4("path", { class: "margin", d: band.join("") }),
        /* @__PURE__ */ a4("path", { class: "luck", d: outline.map((line) => `M${line}`).join("") }),
        /* @__PURE__ */ a4("path", { class: "decisions", d: drops.join("") }),
        /* @__PURE__ */ a4("path", { class: "cursor", d: `M${x4(at)} 0V100` })
      ] }),
      [1, 0.5, 0].map((chance) => /* @__PURE__ */ a4("span", { class: "tick", style: { top: `${y5(chance)}%` }, children: percent(chance) })),
      verdicts?.costliest.map((n3, rank) => {
        const { at: start = 0, chances } = turns[n3].better ?? {};
        const style = { left: `${x4(start)}%`, top: `${Math.min(y5(chances?.played ?? 0), 76)}%` };
        return /* @__PURE__ */ a4("b", { class: "rank", style, "aria-hidden": "true", children: rank + 1 });
      }),
      /* @__PURE__ */ a4(
        "input",
        {
          type: "range",
          min: "0",
          max: last2,
          value: at,
          "aria-label": t4("review-moment"),
          onInput: (event) => onSeek(Number(typed(event)))
        }
      )
    ] }),
    /* @__PURE__ */ a4("figcaption", { children: now === void 0 ? children : /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4("span", { children: [
        t4("win-chance"),
        " ",
        /* @__PURE__ */ a4("b", { children: percent(now) }),
        " ",
        verdicts && plusOrMinus(marginAt(verdicts, at, last2))
      ] }),
      /* @__PURE__ */ a4("span", { class: "key luck", children: [
        t4("review-luck"),
        " ",
        /* @__PURE__ */ a4("b", { children: sum("luck") })
      ] }),
      /* @__PURE__ */ a4("span", { class: "key decisions", children: [
        t4("review-decisions"),
        " ",
        /* @__PURE__ */ a4("b", { children: sum("decisions") })
      ] })
    ] }) })
  ] });
}

// web/coach/sand.tsx
function Bars({ title, parts }) {
  const sums = /* @__PURE__ */ new Map();
  for (const [label, seconds] of parts) sums.set(label, (sums.get(label) ?? 0) + seconds);
  const sorted = [...sums].filter(([, seconds]) => seconds >= 0.5).sort(([, one], [, other]) => other - one);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h2", { children: title }),
    /* @__PURE__ */ a4("dl", { class: "sand-bars", children: sorted.map(([label, seconds]) => /* @__PURE__ */ a4("div", { style: { "--share": seconds / sorted[0][1] }, children: [
      /* @__PURE__ */ a4("dt", { children: label }),
      /* @__PURE__ */ a4("dd", { children: t4("review-seconds", { seconds: Math.round(seconds) }) })
    ] })) })
  ] });
}
function SandSpent({
  game,
  sand,
  nameOf
}) {
  const spent = Object.entries(sand).flatMap(
    ([seat, byVerb]) => Object.entries(byVerb).map(([verb, seconds]) => ({ seat, verb, seconds }))
  );
  if (!spent.length) return null;
  const purpose = (verb) => capitalised(t4(`${game}-sand-spent`, { verb }));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4(Bars, { title: t4("review-sand"), parts: spent.map(({ verb, seconds }) => [purpose(verb), seconds]) }),
    /* @__PURE__ */ a4(Bars, { title: t4("review-sand-by-seat"), parts: spent.map(({ seat, seconds }) => [nameOf(seat), seconds]) }),
    /* @__PURE__ */ a4("p", { class: "hint", children: t4("review-includes-speed") })
  ] });
}

// web/coach/review.tsx
var PROGRESS_EVERY = 700;
var Review = class _Review {
  session;
  steps;
  /** How many of the game's moves have been played on the board. */
  at = y3(0);
  verdicts = y3(null);
  /** The share of the turns that have been judged. */
  progress = y3(0);
  constructor(session, steps) {
    this.session = session;
    this.steps = steps;
  }
  /** Stepping works at once; the verdicts follow. */
  static async open(session) {
    try {
      const review = new _Review(session, await get(`tables/${session.id}/steps`));
      session.dialog.value = "";
      session.review.value = review;
      await review.#judge();
    } catch (error) {
      complainOf(error);
    }
  }
  async #judge() {
    const { id } = this.session;
    const look = async () => {
      const found = await asMember(id, "review/progress").catch(() => null);
      this.progress.value = Math.max(this.progress.value, found?.share ?? 0);
    };
    const looking = setInterval(look, PROGRESS_EVERY);
    this.verdicts.value = await asMember(id, "review").finally(() => clearInterval(looking));
  }
  get step() {
    return this.steps[this.at.value];
  }
  get last() {
    return this.steps.length - 1;
  }
  /** What the bot would have done from the moment on show, if that was better. */
  get better() {
    return stretchesOf(this.verdicts.value).find(({ start }) => start === this.at.value)?.better ?? null;
  }
  show(at) {
    this.at.value = Math.max(0, Math.min(at, this.last));
  }
  /** The moments at which turns began, and the end. */
  get landmarks() {
    const turnOf = (at) => this.steps[at]?.view.turn;
    return [...this.steps.keys()].filter((at) => turnOf(at) !== turnOf(at - 1) || at === this.last);
  }
  /** A new table from the moment on show, with the same cards to come and the same bots. */
  async playOn() {
    const { id, state } = this.session;
    const bots = Object.entries(state.seats).flatMap(([seat, { bot, strength }]) => bot ? `${seat}:${strength}` : []);
    try {
      const record = await recordOf(id);
      const body = JSON.stringify({ ...record, moves: record.moves.slice(0, this.at.value) });
      go(await open(`tables?consent=1&bots=${bots}`, body));
    } catch (error) {
      complainOf(error);
    }
  }
};
function ReviewButton({ session }) {
  if (!session.state.you.invited) return null;
  return /* @__PURE__ */ a4(Button, { icon: "graph", onClick: () => Review.open(session), children: t4("review") });
}
function ReviewBar({ review }) {
  const { session, landmarks } = review;
  const at = review.at.value;
  const verdicts = review.verdicts.value;
  const turn = Math.min(landmarks.filter((each) => each <= at).length, landmarks.length - 1);
  const happened = review.step.effects.filter((effect) => !session.headsTurn(effect)).map((effect) => told(session.state.game, effect)).join(" ") || (at ? "" : t4("review-start"));
  const stepper = (icon, way, to) => /* @__PURE__ */ a4(Button, { icon, label: t4("review-step", { way }), onClick: () => review.show(to ?? at) });
  return /* @__PURE__ */ a4("section", { class: "review-bar", "aria-label": t4("review"), children: [
    /* @__PURE__ */ a4("div", { class: "steppers", "data-repeats": true, children: [
      stepper(
        "rewind",
        "turn-back",
        landmarks.findLast((each) => each < at)
      ),
      stepper("left", "back", at - 1),
      " ",
      stepper("right", "on", at + 1),
      stepper(
        "skip",
        "turn-on",
        landmarks.find((each) => each > at)
      )
    ] }),
    /* @__PURE__ */ a4("p", { class: "prompt", role: "status", children: [
      /* @__PURE__ */ a4("strong", { children: t4("review-turn", { turn, seat: review.step.view.turn }) }),
      /* @__PURE__ */ a4("span", { children: happened })
    ] }),
    /* @__PURE__ */ a4("div", { class: "buttons", children: [
      /* @__PURE__ */ a4(Button, { why: at === review.last ? t4("review-is-over") : "", onClick: () => review.playOn(), children: t4("play-on") }),
      /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "close", label: t4("review-close"), onClick: () => session.review.value = null })
    ] }),
    /* @__PURE__ */ a4(ChanceGraph, { verdicts, at, last: review.last, onSeek: (to) => review.show(to), children: /* @__PURE__ */ a4(
      Preparing,
      {
        session,
        compiling: t4("bot-preparing"),
        otherwise: t4("review-judging"),
        done: review.progress.value
      }
    ) })
  ] });
}
function Comparison({ session: { page }, better }) {
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "played", children: [
      /* @__PURE__ */ a4("h3", { children: [
        t4("review-played"),
        " ",
        percent(better.chances.played)
      ] }),
      /* @__PURE__ */ a4(page.Plan, { moves: better.played_data })
    ] }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("h3", { children: [
        t4("review-bot"),
        " ",
        percent(better.chances.plan)
      ] }),
      /* @__PURE__ */ a4(page.Plan, { moves: better.plan_data })
    ] }),
    /* @__PURE__ */ a4("p", { class: "hint", children: better.reason && say(better.reason) })
  ] });
}
function CostliestTurns({ review }) {
  const [verdicts, { state }] = [review.verdicts.value, review.session];
  const estimated = stretchesOf(verdicts).some(({ margin }) => margin !== null);
  return /* @__PURE__ */ a4("section", { class: "costliest", tabindex: 0, "aria-label": t4("costliest"), children: [
    verdicts && /* @__PURE__ */ a4(SandSpent, { game: state.game, sand: verdicts.sand, nameOf: (seat) => review.session.nameOf(seat) }),
    /* @__PURE__ */ a4("h2", { children: t4("costliest") }),
    !verdicts && /* @__PURE__ */ a4("p", { class: "hint", children: t4("review-judging") }),
    verdicts?.costliest.length === 0 && /* @__PURE__ */ a4("p", { children: t4("review-flawless") }),
    verdicts?.costliest.map((number, rank) => {
      const { seat, decisions, better, stretches } = verdicts.turns[number];
      const faults = stretches.flatMap((stretch) => stretch.better ?? []);
      const shown2 = faults.some(({ at }) => at === review.at.value);
      return /* @__PURE__ */ a4("article", { class: shown2 ? "shown" : "", children: [
        /* @__PURE__ */ a4("button", { type: "button", "aria-pressed": shown2, onClick: () => review.show(better?.at ?? 0), children: [
          /* @__PURE__ */ a4("b", { class: "rank", children: rank + 1 }),
          /* @__PURE__ */ a4("strong", { children: t4("review-turn", { turn: number + 1, seat }) }),
          /* @__PURE__ */ a4("b", { class: "cost", children: points(decisions) })
        ] }),
        faults.map((fault, n3) => /* @__PURE__ */ a4($, { children: [
          faults.length > 1 && /* @__PURE__ */ a4("button", { type: "button", class: "decision", onClick: () => review.show(fault.at), children: [
            /* @__PURE__ */ a4("span", { children: t4("review-decision", { number: n3 + 1, count: faults.length }) }),
            /* @__PURE__ */ a4("b", { class: "cost", children: points(fault.chances.played - fault.chances.plan) })
          ] }),
          /* @__PURE__ */ a4(Comparison, { session: review.session, better: fault })
        ] }))
      ] });
    }),
    /* @__PURE__ */ a4("p", { class: "hint", children: t4(estimated ? "review-estimated" : "review-assumes") })
  ] });
}

// node_modules/uqr/dist/index.mjs
var QrCodeDataType = /* @__PURE__ */ ((QrCodeDataType2) => {
  QrCodeDataType2[QrCodeDataType2["Border"] = -1] = "Border";
  QrCodeDataType2[QrCodeDataType2["Data"] = 0] = "Data";
  QrCodeDataType2[QrCodeDataType2["Function"] = 1] = "Function";
  QrCodeDataType2[QrCodeDataType2["Position"] = 2] = "Position";
  QrCodeDataType2[QrCodeDataType2["Timing"] = 3] = "Timing";
  QrCodeDataType2[QrCodeDataType2["Alignment"] = 4] = "Alignment";
  return QrCodeDataType2;
})(QrCodeDataType || {});
var LOW = [0, 1];
var MEDIUM = [1, 0];
var QUARTILE = [2, 3];
var HIGH = [3, 2];
var EccMap = {
  L: LOW,
  M: MEDIUM,
  Q: QUARTILE,
  H: HIGH
};
var NUMERIC_REGEX = /^\d*$/;
var ALPHANUMERIC_REGEX = /^[A-Z0-9 $%*+./:-]*$/;
var ALPHANUMERIC_CHARSET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";
var MIN_VERSION = 1;
var MAX_VERSION = 40;
var PENALTY_N1 = 3;
var PENALTY_N2 = 3;
var PENALTY_N3 = 40;
var PENALTY_N4 = 10;
var ECC_CODEWORDS_PER_BLOCK = [
  // Version: (note that index 0 is for padding, and is set to an illegal value)
  // 0,  1,  2,  3,  4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40    Error correction level
  [-1, 7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26, 28, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30],
  // Low
  [-1, 10, 16, 26, 18, 24, 16, 18, 22, 22, 26, 30, 22, 22, 24, 24, 28, 28, 26, 26, 26, 26, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28],
  // Medium
  [-1, 13, 22, 18, 26, 18, 24, 18, 22, 20, 24, 28, 26, 24, 20, 30, 24, 28, 28, 26, 30, 28, 30, 30, 30, 30, 28, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30],
  // Quartile
  [-1, 17, 28, 22, 16, 22, 28, 26, 26, 24, 28, 24, 28, 22, 24, 24, 30, 28, 28, 26, 28, 30, 24, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30]
  // High
];
var NUM_ERROR_CORRECTION_BLOCKS = [
  // Version: (note that index 0 is for padding, and is set to an illegal value)
  // 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40    Error correction level
  [-1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12, 12, 12, 13, 14, 15, 16, 17, 18, 19, 19, 20, 21, 22, 24, 25],
  // Low
  [-1, 1, 1, 1, 2, 2, 4, 4, 4, 5, 5, 5, 8, 9, 9, 10, 10, 11, 13, 14, 16, 17, 17, 18, 20, 21, 23, 25, 26, 28, 29, 31, 33, 35, 37, 38, 40, 43, 45, 47, 49],
  // Medium
  [-1, 1, 1, 2, 2, 4, 4, 6, 6, 8, 8, 8, 10, 12, 16, 12, 17, 16, 18, 21, 20, 23, 23, 25, 27, 29, 34, 34, 35, 38, 40, 43, 45, 48, 51, 53, 56, 59, 62, 65, 68],
  // Quartile
  [-1, 1, 1, 2, 4, 4, 4, 5, 6, 8, 8, 11, 11, 16, 16, 18, 16, 19, 21, 25, 25, 25, 34, 30, 32, 35, 37, 40, 42, 45, 48, 51, 54, 57, 60, 63, 66, 70, 74, 77, 81]
  // High
];
var QrCode = class {
  /* -- Constructor (low level) and fields -- */
  // Creates a new QR Code with the given version number,
  // error correction level, data codeword bytes, and mask number.
  // This is a low-level API that most users should not use directly.
  // A mid-level API is the encodeSegments() function.
  constructor(version, ecc, dataCodewords, msk) {
    this.version = version;
    this.ecc = ecc;
    if (version < MIN_VERSION || version > MAX_VERSION)
      throw new RangeError("Version value out of range");
    if (msk < -1 || msk > 7)
      throw new RangeError("Mask value out of range");
    this.size = version * 4 + 17;
    const row = Array.from({ length: this.size }).fill(false);
    for (let i4 = 0; i4 < this.size; i4++) {
      this.modules.push(row.slice());
      this.types.push(row.map(() => 0));
    }
    this.drawFunctionPatterns();
    const allCodewords = this.addEccAndInterleave(dataCodewords);
    this.drawCodewords(allCodewords);
    if (msk === -1) {
      let minPenalty = 1e9;
      for (let i4 = 0; i4 < 8; i4++) {
        this.applyMask(i4);
        this.drawFormatBits(i4);
        const penalty = this.getPenaltyScore();
        if (penalty < minPenalty) {
          msk = i4;
          minPenalty = penalty;
        }
        this.applyMask(i4);
      }
    }
    this.mask = msk;
    this.applyMask(msk);
    this.drawFormatBits(msk);
  }
  /* -- Fields -- */
  // The width and height of this QR Code, measured in modules, between
  // 21 and 177 (inclusive). This is equal to version * 4 + 17.
  size;
  // The index of the mask pattern used in this QR Code, which is between 0 and 7 (inclusive).
  // Even if a QR Code is created with automatic masking requested (mask = -1),
  // the resulting object still has a mask value between 0 and 7.
  mask;
  // The modules of this QR Code (false = light, true = dark).
  // Immutable after constructor finishes. Accessed through getModule().
  modules = [];
  types = [];
  /* -- Accessor methods -- */
  // Returns the color of the module (pixel) at the given coordinates, which is false
  // for light or true for dark. The top left corner has the coordinates (x=0, y=0).
  // If the given coordinates are out of bounds, then false (light) is returned.
  getModule(x4, y5) {
    return x4 >= 0 && x4 < this.size && y5 >= 0 && y5 < this.size && this.modules[y5][x4];
  }
  /* -- Private helper methods for constructor: Drawing function modules -- */
  // Reads this object's version field, and draws and marks all function modules.
  drawFunctionPatterns() {
    for (let i4 = 0; i4 < this.size; i4++) {
      this.setFunctionModule(6, i4, i4 % 2 === 0, QrCodeDataType.Timing);
      this.setFunctionModule(i4, 6, i4 % 2 === 0, QrCodeDataType.Timing);
    }
    this.drawFinderPattern(3, 3);
    this.drawFinderPattern(this.size - 4, 3);
    this.drawFinderPattern(3, this.size - 4);
    const alignPatPos = this.getAlignmentPatternPositions();
    const numAlign = alignPatPos.length;
    for (let i4 = 0; i4 < numAlign; i4++) {
      for (let j5 = 0; j5 < numAlign; j5++) {
        if (!(i4 === 0 && j5 === 0 || i4 === 0 && j5 === numAlign - 1 || i4 === numAlign - 1 && j5 === 0))
          this.drawAlignmentPattern(alignPatPos[i4], alignPatPos[j5]);
      }
    }
    this.drawFormatBits(0);
    this.drawVersion();
  }
  // Draws two copies of the format bits (with its own error correction code)
  // based on the given mask and this object's error correction level field.
  drawFormatBits(mask) {
    const data = this.ecc[1] << 3 | mask;
    let rem = data;
    for (let i4 = 0; i4 < 10; i4++)
      rem = rem << 1 ^ (rem >>> 9) * 1335;
    const bits = (data << 10 | rem) ^ 21522;
    for (let i4 = 0; i4 <= 5; i4++)
      this.setFunctionModule(8, i4, getBit(bits, i4));
    this.setFunctionModule(8, 7, getBit(bits, 6));
    this.setFunctionModule(8, 8, getBit(bits, 7));
    this.setFunctionModule(7, 8, getBit(bits, 8));
    for (let i4 = 9; i4 < 15; i4++)
      this.setFunctionModule(14 - i4, 8, getBit(bits, i4));
    for (let i4 = 0; i4 < 8; i4++)
      this.setFunctionModule(this.size - 1 - i4, 8, getBit(bits, i4));
    for (let i4 = 8; i4 < 15; i4++)
      this.setFunctionModule(8, this.size - 15 + i4, getBit(bits, i4));
    this.setFunctionModule(8, this.size - 8, true);
  }
  // Draws two copies of the version bits (with its own error correction code),
  // based on this object's version field, iff 7 <= version <= 40.
  drawVersion() {
    if (this.version < 7)
      return;
    let rem = this.version;
    for (let i4 = 0; i4 < 12; i4++)
      rem = rem << 1 ^ (rem >>> 11) * 7973;
    const bits = this.version << 12 | rem;
    for (let i4 = 0; i4 < 18; i4++) {
      const color = getBit(bits, i4);
      const a5 = this.size - 11 + i4 % 3;
      const b3 = Math.floor(i4 / 3);
      this.setFunctionModule(a5, b3, color);
      this.setFunctionModule(b3, a5, color);
    }
  }
  // Draws a 9*9 finder pattern including the border separator,
  // with the center module at (x, y). Modules can be out of bounds.
  drawFinderPattern(x4, y5) {
    for (let dy = -4; dy <= 4; dy++) {
      for (let dx = -4; dx <= 4; dx++) {
        const dist = Math.max(Math.abs(dx), Math.abs(dy));
        const xx = x4 + dx;
        const yy = y5 + dy;
        if (xx >= 0 && xx < this.size && yy >= 0 && yy < this.size)
          this.setFunctionModule(xx, yy, dist !== 2 && dist !== 4, QrCodeDataType.Position);
      }
    }
  }
  // Draws a 5*5 alignment pattern, with the center module
  // at (x, y). All modules must be in bounds.
  drawAlignmentPattern(x4, y5) {
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        this.setFunctionModule(
          x4 + dx,
          y5 + dy,
          Math.max(Math.abs(dx), Math.abs(dy)) !== 1,
          QrCodeDataType.Alignment
        );
      }
    }
  }
  // Sets the color of a module and marks it as a function module.
  // Only used by the constructor. Coordinates must be in bounds.
  setFunctionModule(x4, y5, isDark, type = QrCodeDataType.Function) {
    this.modules[y5][x4] = isDark;
    this.types[y5][x4] = type;
  }
  /* -- Private helper methods for constructor: Codewords and masking -- */
  // Returns a new byte string representing the given data with the appropriate error correction
  // codewords appended to it, based on this object's version and error correction level.
  addEccAndInterleave(data) {
    const ver = this.version;
    const ecl = this.ecc;
    if (data.length !== getNumDataCodewords(ver, ecl))
      throw new RangeError("Invalid argument");
    const numBlocks = NUM_ERROR_CORRECTION_BLOCKS[ecl[0]][ver];
    const blockEccLen = ECC_CODEWORDS_PER_BLOCK[ecl[0]][ver];
    const rawCodewords = Math.floor(getNumRawDataModules(ver) / 8);
    const numShortBlocks = numBlocks - rawCodewords % numBlocks;
    const shortBlockLen = Math.floor(rawCodewords / numBlocks);
    const blocks = [];
    const rsDiv = reedSolomonComputeDivisor(blockEccLen);
    for (let i4 = 0, k4 = 0; i4 < numBlocks; i4++) {
      const dat = data.slice(k4, k4 + shortBlockLen - blockEccLen + (i4 < numShortBlocks ? 0 : 1));
      k4 += dat.length;
      const ecc = reedSolomonComputeRemainder(dat, rsDiv);
      if (i4 < numShortBlocks)
        dat.push(0);
      blocks.push(dat.concat(ecc));
    }
    const result = [];
    for (let i4 = 0; i4 < blocks[0].length; i4++) {
      blocks.forEach((block, j5) => {
        if (i4 !== shortBlockLen - blockEccLen || j5 >= numShortBlocks)
          result.push(block[i4]);
      });
    }
    return result;
  }
  // Draws the given sequence of 8-bit codewords (data and error correction) onto the entire
  // data area of this QR Code. Function modules need to be marked off before this is called.
  drawCodewords(data) {
    if (data.length !== Math.floor(getNumRawDataModules(this.version) / 8))
      throw new RangeError("Invalid argument");
    let i4 = 0;
    for (let right = this.size - 1; right >= 1; right -= 2) {
      if (right === 6)
        right = 5;
      for (let vert = 0; vert < this.size; vert++) {
        for (let j5 = 0; j5 < 2; j5++) {
          const x4 = right - j5;
          const upward = (right + 1 & 2) === 0;
          const y5 = upward ? this.size - 1 - vert : vert;
          if (!this.types[y5][x4] && i4 < data.length * 8) {
            this.modules[y5][x4] = getBit(data[i4 >>> 3], 7 - (i4 & 7));
            i4++;
          }
        }
      }
    }
  }
  // XORs the codeword modules in this QR Code with the given mask pattern.
  // The function modules must be marked and the codeword bits must be drawn
  // before masking. Due to the arithmetic of XOR, calling applyMask() with
  // the same mask value a second time will undo the mask. A final well-formed
  // QR Code needs exactly one (not zero, two, etc.) mask applied.
  applyMask(mask) {
    if (mask < 0 || mask > 7)
      throw new RangeError("Mask value out of range");
    for (let y5 = 0; y5 < this.size; y5++) {
      for (let x4 = 0; x4 < this.size; x4++) {
        let invert;
        switch (mask) {
          case 0:
            invert = (x4 + y5) % 2 === 0;
            break;
          case 1:
            invert = y5 % 2 === 0;
            break;
          case 2:
            invert = x4 % 3 === 0;
            break;
          case 3:
            invert = (x4 + y5) % 3 === 0;
            break;
          case 4:
            invert = (Math.floor(x4 / 3) + Math.floor(y5 / 2)) % 2 === 0;
            break;
          case 5:
            invert = x4 * y5 % 2 + x4 * y5 % 3 === 0;
            break;
          case 6:
            invert = (x4 * y5 % 2 + x4 * y5 % 3) % 2 === 0;
            break;
          case 7:
            invert = ((x4 + y5) % 2 + x4 * y5 % 3) % 2 === 0;
            break;
          default:
            throw new Error("Unreachable");
        }
        if (!this.types[y5][x4] && invert)
          this.modules[y5][x4] = !this.modules[y5][x4];
      }
    }
  }
  // Calculates and returns the penalty score based on state of this QR Code's current modules.
  // This is used by the automatic mask choice algorithm to find the mask pattern that yields the lowest score.
  getPenaltyScore() {
    let result = 0;
    for (let y5 = 0; y5 < this.size; y5++) {
      let runColor = false;
      let runX = 0;
      const runHistory = [0, 0, 0, 0, 0, 0, 0];
      for (let x4 = 0; x4 < this.size; x4++) {
        if (this.modules[y5][x4] === runColor) {
          runX++;
          if (runX === 5)
            result += PENALTY_N1;
          else if (runX > 5)
            result++;
        } else {
          this.finderPenaltyAddHistory(runX, runHistory);
          if (!runColor)
            result += this.finderPenaltyCountPatterns(runHistory) * PENALTY_N3;
          runColor = this.modules[y5][x4];
          runX = 1;
        }
      }
      result += this.finderPenaltyTerminateAndCount(runColor, runX, runHistory) * PENALTY_N3;
    }
    for (let x4 = 0; x4 < this.size; x4++) {
      let runColor = false;
      let runY = 0;
      const runHistory = [0, 0, 0, 0, 0, 0, 0];
      for (let y5 = 0; y5 < this.size; y5++) {
        if (this.modules[y5][x4] === runColor) {
          runY++;
          if (runY === 5)
            result += PENALTY_N1;
          else if (runY > 5)
            result++;
        } else {
          this.finderPenaltyAddHistory(runY, runHistory);
          if (!runColor)
            result += this.finderPenaltyCountPatterns(runHistory) * PENALTY_N3;
          runColor = this.modules[y5][x4];
          runY = 1;
        }
      }
      result += this.finderPenaltyTerminateAndCount(runColor, runY, runHistory) * PENALTY_N3;
    }
    for (let y5 = 0; y5 < this.size - 1; y5++) {
      for (let x4 = 0; x4 < this.size - 1; x4++) {
        const color = this.modules[y5][x4];
        if (color === this.modules[y5][x4 + 1] && color === this.modules[y5 + 1][x4] && color === this.modules[y5 + 1][x4 + 1]) {
          result += PENALTY_N2;
        }
      }
    }
    let dark = 0;
    for (const row of this.modules)
      dark = row.reduce((sum, color) => sum + (color ? 1 : 0), dark);
    const total = this.size * this.size;
    const k4 = Math.ceil(Math.abs(dark * 20 - total * 10) / total) - 1;
    result += k4 * PENALTY_N4;
    return result;
  }
  /* -- Private helper functions -- */
  // Returns an ascending list of positions of alignment patterns for this version number.
  // Each position is in the range [0,177), and are used on both the x and y axes.
  // This could be implemented as lookup table of 40 variable-length lists of integers.
  getAlignmentPatternPositions() {
    if (this.version === 1) {
      return [];
    } else {
      const numAlign = Math.floor(this.version / 7) + 2;
      const step = this.version === 32 ? 26 : Math.ceil((this.version * 4 + 4) / (numAlign * 2 - 2)) * 2;
      const result = [6];
      for (let pos = this.size - 7; result.length < numAlign; pos -= step)
        result.splice(1, 0, pos);
      return result;
    }
  }
  // Can only be called immediately after a light run is added, and
  // returns either 0, 1, or 2. A helper function for getPenaltyScore().
  finderPenaltyCountPatterns(runHistory) {
    const n3 = runHistory[1];
    const core = n3 > 0 && runHistory[2] === n3 && runHistory[3] === n3 * 3 && runHistory[4] === n3 && runHistory[5] === n3;
    return (core && runHistory[0] >= n3 * 4 && runHistory[6] >= n3 ? 1 : 0) + (core && runHistory[6] >= n3 * 4 && runHistory[0] >= n3 ? 1 : 0);
  }
  // Must be called at the end of a line (row or column) of modules. A helper function for getPenaltyScore().
  finderPenaltyTerminateAndCount(currentRunColor, currentRunLength, runHistory) {
    if (currentRunColor) {
      this.finderPenaltyAddHistory(currentRunLength, runHistory);
      currentRunLength = 0;
    }
    currentRunLength += this.size;
    this.finderPenaltyAddHistory(currentRunLength, runHistory);
    return this.finderPenaltyCountPatterns(runHistory);
  }
  // Pushes the given value to the front and drops the last value. A helper function for getPenaltyScore().
  finderPenaltyAddHistory(currentRunLength, runHistory) {
    if (runHistory[0] === 0)
      currentRunLength += this.size;
    runHistory.pop();
    runHistory.unshift(currentRunLength);
  }
};
function appendBits(val, len, bb) {
  if (len < 0 || len > 31 || val >>> len !== 0)
    throw new RangeError("Value out of range");
  for (let i4 = len - 1; i4 >= 0; i4--)
    bb.push(val >>> i4 & 1);
}
function getBit(x4, i4) {
  return (x4 >>> i4 & 1) !== 0;
}
var QrSegment = class {
  // Creates a new QR Code segment with the given attributes and data.
  // The character count (numChars) must agree with the mode and the bit buffer length,
  // but the constraint isn't checked. The given bit buffer is cloned and stored.
  constructor(mode, numChars, bitData) {
    this.mode = mode;
    this.numChars = numChars;
    this.bitData = bitData;
    if (numChars < 0)
      throw new RangeError("Invalid argument");
    this.bitData = bitData.slice();
  }
  /* -- Methods -- */
  // Returns a new copy of the data bits of this segment.
  getData() {
    return this.bitData.slice();
  }
};
var MODE_NUMERIC = [1, 10, 12, 14];
var MODE_ALPHANUMERIC = [2, 9, 11, 13];
var MODE_BYTE = [4, 8, 16, 16];
function numCharCountBits(mode, ver) {
  return mode[Math.floor((ver + 7) / 17) + 1];
}
function makeBytes(data) {
  const bb = [];
  for (const b3 of data)
    appendBits(b3, 8, bb);
  return new QrSegment(MODE_BYTE, data.length, bb);
}
function makeNumeric(digits) {
  if (!isNumeric(digits))
    throw new RangeError("String contains non-numeric characters");
  const bb = [];
  for (let i4 = 0; i4 < digits.length; ) {
    const n3 = Math.min(digits.length - i4, 3);
    appendBits(Number.parseInt(digits.substring(i4, i4 + n3), 10), n3 * 3 + 1, bb);
    i4 += n3;
  }
  return new QrSegment(MODE_NUMERIC, digits.length, bb);
}
function makeAlphanumeric(text) {
  if (!isAlphanumeric(text))
    throw new RangeError("String contains unencodable characters in alphanumeric mode");
  const bb = [];
  let i4;
  for (i4 = 0; i4 + 2 <= text.length; i4 += 2) {
    let temp = ALPHANUMERIC_CHARSET.indexOf(text.charAt(i4)) * 45;
    temp += ALPHANUMERIC_CHARSET.indexOf(text.charAt(i4 + 1));
    appendBits(temp, 11, bb);
  }
  if (i4 < text.length)
    appendBits(ALPHANUMERIC_CHARSET.indexOf(text.charAt(i4)), 6, bb);
  return new QrSegment(MODE_ALPHANUMERIC, text.length, bb);
}
function makeSegments(text) {
  if (text === "")
    return [];
  else if (isNumeric(text))
    return [makeNumeric(text)];
  else if (isAlphanumeric(text))
    return [makeAlphanumeric(text)];
  else
    return [makeBytes(toUtf8ByteArray(text))];
}
function isNumeric(text) {
  return NUMERIC_REGEX.test(text);
}
function isAlphanumeric(text) {
  return ALPHANUMERIC_REGEX.test(text);
}
function getTotalBits(segs, version) {
  let result = 0;
  for (const seg of segs) {
    const ccbits = numCharCountBits(seg.mode, version);
    if (seg.numChars >= 1 << ccbits)
      return Number.POSITIVE_INFINITY;
    result += 4 + ccbits + seg.bitData.length;
  }
  return result;
}
function toUtf8ByteArray(str) {
  str = encodeURI(str);
  const result = [];
  for (let i4 = 0; i4 < str.length; i4++) {
    if (str.charAt(i4) !== "%") {
      result.push(str.charCodeAt(i4));
    } else {
      result.push(Number.parseInt(str.substring(i4 + 1, i4 + 3), 16));
      i4 += 2;
    }
  }
  return result;
}
function getNumRawDataModules(ver) {
  if (ver < MIN_VERSION || ver > MAX_VERSION)
    throw new RangeError("Version number out of range");
  let result = (16 * ver + 128) * ver + 64;
  if (ver >= 2) {
    const numAlign = Math.floor(ver / 7) + 2;
    result -= (25 * numAlign - 10) * numAlign - 55;
    if (ver >= 7)
      result -= 36;
  }
  return result;
}
function getNumDataCodewords(ver, ecl) {
  return Math.floor(getNumRawDataModules(ver) / 8) - ECC_CODEWORDS_PER_BLOCK[ecl[0]][ver] * NUM_ERROR_CORRECTION_BLOCKS[ecl[0]][ver];
}
function reedSolomonComputeDivisor(degree) {
  if (degree < 1 || degree > 255)
    throw new RangeError("Degree out of range");
  const result = [];
  for (let i4 = 0; i4 < degree - 1; i4++)
    result.push(0);
  result.push(1);
  let root = 1;
  for (let i4 = 0; i4 < degree; i4++) {
    for (let j5 = 0; j5 < result.length; j5++) {
      result[j5] = reedSolomonMultiply(result[j5], root);
      if (j5 + 1 < result.length)
        result[j5] ^= result[j5 + 1];
    }
    root = reedSolomonMultiply(root, 2);
  }
  return result;
}
function reedSolomonComputeRemainder(data, divisor) {
  const result = divisor.map((_5) => 0);
  for (const b3 of data) {
    const factor = b3 ^ result.shift();
    result.push(0);
    divisor.forEach((coef, i4) => result[i4] ^= reedSolomonMultiply(coef, factor));
  }
  return result;
}
function reedSolomonMultiply(x4, y5) {
  if (x4 >>> 8 !== 0 || y5 >>> 8 !== 0)
    throw new RangeError("Byte out of range");
  let z3 = 0;
  for (let i4 = 7; i4 >= 0; i4--) {
    z3 = z3 << 1 ^ (z3 >>> 7) * 285;
    z3 ^= (y5 >>> i4 & 1) * x4;
  }
  return z3;
}
function encodeSegments(segs, ecl, minVersion = 1, maxVersion = 40, mask = -1, boostEcl = true) {
  if (!(MIN_VERSION <= minVersion && minVersion <= maxVersion && maxVersion <= MAX_VERSION) || mask < -1 || mask > 7) {
    throw new RangeError("Invalid value");
  }
  let version;
  let dataUsedBits;
  for (version = minVersion; ; version++) {
    const dataCapacityBits2 = getNumDataCodewords(version, ecl) * 8;
    const usedBits = getTotalBits(segs, version);
    if (usedBits <= dataCapacityBits2) {
      dataUsedBits = usedBits;
      break;
    }
    if (version >= maxVersion)
      throw new RangeError("Data too long");
  }
  for (const newEcl of [MEDIUM, QUARTILE, HIGH]) {
    if (boostEcl && dataUsedBits <= getNumDataCodewords(version, newEcl) * 8)
      ecl = newEcl;
  }
  const bb = [];
  for (const seg of segs) {
    appendBits(seg.mode[0], 4, bb);
    appendBits(seg.numChars, numCharCountBits(seg.mode, version), bb);
    for (const b3 of seg.getData())
      bb.push(b3);
  }
  const dataCapacityBits = getNumDataCodewords(version, ecl) * 8;
  appendBits(0, Math.min(4, dataCapacityBits - bb.length), bb);
  appendBits(0, (8 - bb.length % 8) % 8, bb);
  for (let padByte = 236; bb.length < dataCapacityBits; padByte ^= 236 ^ 17)
    appendBits(padByte, 8, bb);
  const dataCodewords = Array.from({ length: Math.ceil(bb.length / 8) }, () => 0);
  bb.forEach((b3, i4) => dataCodewords[i4 >>> 3] |= b3 << 7 - (i4 & 7));
  return new QrCode(version, ecl, dataCodewords, mask);
}
function encode(data, options) {
  const {
    ecc = "L",
    boostEcc = false,
    minVersion = 1,
    maxVersion = 40,
    maskPattern = -1,
    border = 1
  } = options || {};
  const segment = typeof data === "string" ? makeSegments(data) : Array.isArray(data) ? [makeBytes(data)] : void 0;
  if (!segment)
    throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof data}`);
  const qr = encodeSegments(
    segment,
    EccMap[ecc],
    minVersion,
    maxVersion,
    maskPattern,
    boostEcc
  );
  const result = addBorder({
    version: qr.version,
    maskPattern: qr.mask,
    size: qr.size,
    data: qr.modules,
    types: qr.types
  }, border);
  if (options?.invert)
    result.data = result.data.map((row) => row.map((mod) => !mod));
  options?.onEncoded?.(result);
  return result;
}
function addBorder(input, border = 1) {
  if (!border)
    return input;
  const { size: size2 } = input;
  const newSize = size2 + border * 2;
  input.size = newSize;
  input.data.forEach((row) => {
    for (let i4 = 0; i4 < border; i4++) {
      row.unshift(false);
      row.push(false);
    }
  });
  for (let i4 = 0; i4 < border; i4++) {
    input.data.unshift(Array.from({ length: newSize }, (_5) => false));
    input.data.push(Array.from({ length: newSize }, (_5) => false));
  }
  const b3 = QrCodeDataType.Border;
  input.types.forEach((row) => {
    for (let i4 = 0; i4 < border; i4++) {
      row.unshift(b3);
      row.push(b3);
    }
  });
  for (let i4 = 0; i4 < border; i4++) {
    input.types.unshift(Array.from({ length: newSize }, (_5) => b3));
    input.types.push(Array.from({ length: newSize }, (_5) => b3));
  }
  return input;
}

// web/table/people/waiting.tsx
var TIME_TO_THINK = 3e4;
function statusOf(player) {
  if (player.open) return "open";
  if (player.absent) return "absent";
  if (!player.connected) return "offline";
  return player.nudged === null ? "online" : "nudged";
}
function awaited({ view, request, waiting, seats, you, rights }) {
  if (!view) return rights.in_charge || !you.seats.length ? [] : [null];
  return (request?.waiting ?? waiting).filter((seat) => !seats[seat].bot && !you.seats.includes(seat));
}
function useDelay(key, milliseconds) {
  const [passedFor, setPassedFor] = s2(null);
  y2(() => {
    const timer = setTimeout(() => setPassedFor(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return passedFor === key;
}
function SecondsLeft({ session, of }) {
  const [, redraw] = s2(0);
  y2(() => {
    const ticking = setInterval(() => redraw(performance.now()), 1e3);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.ceil(of - (performance.now() - session.heardAt) / 1e3));
  return /* @__PURE__ */ a4("b", { role: "timer", children: t4("seconds-left", { seconds }) });
}
function NudgeButton({ session, seat }) {
  const state = session.latest.value ?? session.state;
  const player = seat ? state.seats[seat] : state.host;
  if (["open", "absent"].includes(statusOf(player)) || !session.hasASay) return null;
  if (player.nudged !== null) return /* @__PURE__ */ a4(SecondsLeft, { session, of: player.nudged });
  return /* @__PURE__ */ a4(Button, { icon: "bell", onClick: () => session.send("nudge", { seat }), children: t4("nudge") });
}
function Waiting({ session }) {
  const { state } = session;
  const { seats, you, rights } = state;
  const slow = useDelay(`${state.version} ${state.request?.number} ${Boolean(state.view)}`, TIME_TO_THINK);
  const ready = Boolean(state.view) || Object.values(seats).every((seat) => !seat.open);
  const rows = awaited(state).map((seat) => ({ seat, status: statusOf(seat ? seats[seat] : state.host) })).filter(({ status }) => status !== "online" || slow && ready && session.hasASay);
  if (!rows.length || !session.connection.online.value || session.busy) return null;
  return /* @__PURE__ */ a4("aside", { class: "waiting", "aria-label": t4("waiting-title"), children: rows.map(({ seat, status }) => /* @__PURE__ */ a4("div", { class: status, children: [
    /* @__PURE__ */ a4("p", { role: "status", children: [
      /* @__PURE__ */ a4("strong", { children: seat ? t4("waiting-for", { seat }) : t4("waiting-for-host") }),
      " ",
      /* @__PURE__ */ a4("span", { children: t4("waiting-because", { status }) })
    ] }),
    /* @__PURE__ */ a4(NudgeButton, { session, seat }),
    seat && (rights.hand_on.includes(seat) || status === "open" && you.invited) && /* @__PURE__ */ a4(Button, { icon: "people", onClick: () => session.dialog.value = "join", children: t4(status === "open" ? "seats" : "hand-seat-on") })
  ] }, seat)) });
}
var isNudged = ({ you, seats, host }) => [...you.seats.map((seat) => seats[seat]), ...you.host ? [host] : []].some((each) => each.nudged !== null);
function NudgeQuestion({ session }) {
  return /* @__PURE__ */ a4(Question, { title: t4("still-there"), children: [
    /* @__PURE__ */ a4("p", { children: t4("still-there-why") }),
    /* @__PURE__ */ a4("div", { class: "buttons", children: /* @__PURE__ */ a4(Button, { kind: "primary", icon: "check", onClick: () => session.send("here"), children: t4("i-am-here") }) })
  ] });
}

// web/app/attention.ts
var TITLE = document.title;
var notifications = y3(isSecureContext && "Notification" in window ? Notification.permission : "denied");
async function allowNotifications() {
  notifications.value = await Notification.requestPermission();
}
function wanted(state) {
  const ours = (seats) => seats.filter((seat) => state?.you.seats.includes(seat));
  if (!state || state.result) return state?.rematch ? t4("rematch-begun") : "";
  if (isNudged(state)) return t4("still-there");
  if (!state.you.seats.length)
    return state.view && state.you.invited && Object.values(state.seats).some((seat) => seat.open) ? t4("call-seat") : "";
  if (state.claims.some((claim) => !claim.yours)) return t4("call-answer");
  if (state.request && ours(state.request.waiting).length) return t4("call-answer");
  if (!state.moment) return ours(state.waiting).length ? t4("call-turn") : "";
  return ours(state.waiting).some((seat) => state.moment?.key || state.seats[seat].pace === "always") ? t4(`${state.game}-event-moment`, { line: "call" }) : "";
}
function callAttention(session) {
  let last2 = "";
  let note;
  const stop = x3(() => {
    const state = session.latest.value;
    const call2 = state && Object.keys(state.seats).length > state.you.seats.length ? wanted(state) : "";
    if (call2 === last2) return;
    last2 = call2;
    document.title = call2 ? `\u25CF ${call2} \xB7 ${TITLE}` : TITLE;
    note?.close();
    if (!call2 || !document.hidden && document.hasFocus()) return;
    playSound("call");
    if (notifications.peek() !== "granted") return;
    try {
      note = new Notification(TITLE, { body: call2, icon: ICON });
      note.onclick = () => window.focus();
    } catch {
    }
  });
  return () => {
    stop();
    document.title = TITLE;
  };
}

// web/table/people/strength.tsx
var OFFERED = ["casual", "steady", "expert"];
var isStrength = (word) => [...OFFERED, "random"].some((each) => each === word);
var usualStrength = preference("strength", "steady");
var strengthName = (strength) => t4("strength-name", { strength });
function StrengthChoice({
  label = t4("strength"),
  value,
  onChange
}) {
  const choose = (strength) => {
    usualStrength.value = strength;
    onChange?.(strength);
  };
  return /* @__PURE__ */ a4("div", { class: "strength", children: /* @__PURE__ */ a4(
    Segments,
    {
      label,
      value,
      choices: OFFERED.map((strength) => [strength, strengthName(strength)]),
      onChange: choose
    }
  ) });
}

// web/table/people/seats.tsx
var NAME_LENGTH = 24;
function Presence({ session, seat }) {
  const { open: open2, bot, connected, absent } = session.state.seats[seat];
  const person = session.isMine(seat) ? "mine" : !connected ? "away" : absent ? "idle" : "here";
  const status = bot ? "bot" : open2 ? "open" : person;
  return /* @__PURE__ */ a4("span", { class: `presence ${status}`, children: t4("presence", { status }) });
}
function NameField({ session }) {
  return /* @__PURE__ */ a4("label", { class: "field", children: [
    /* @__PURE__ */ a4("span", { children: t4("your-name") }),
    /* @__PURE__ */ a4(
      "input",
      {
        maxlength: NAME_LENGTH,
        autocomplete: "nickname",
        value: myName.value,
        onInput: (event) => myName.value = typed(event),
        onChange: () => session.send("rename", { name: myName.value })
      }
    )
  ] });
}
function SeatList({
  session,
  extra,
  onSeated
}) {
  const { seats, spectators } = session.state;
  const watching = spectators.map((each) => each || t4("a-spectator"));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("ul", { class: "seat-list", children: Object.keys(seats).map((seat) => /* @__PURE__ */ a4(SeatRow, { session, seat, onSeated, children: extra?.(seat) }, seat)) }),
    watching.length > 0 && /* @__PURE__ */ a4("p", { class: "hint", children: t4("watching", { names: listed(watching) }) })
  ] });
}
function SeatRow({
  session,
  seat,
  children,
  onSeated
}) {
  const { state, page } = session;
  const { you, view } = state;
  const { open: open2, bot, strength, kept_for, name: given } = state.seats[seat];
  const mayChooseStrength = state.rights.hand_on.includes(seat) && !state.result;
  const mine = session.isMine(seat);
  const title = session.titleOf(seat);
  const rename = (event) => {
    if (seat === you.seats[0]) myName.value = typed(event);
    session.send("adjust", { seat, name: typed(event) });
  };
  const holder = kept_for ? t4("bot-for", { name: kept_for }) : t4(bot ? "the-bot" : open2 ? "seat-waits" : "no-name");
  return /* @__PURE__ */ a4("li", { "data-seat": seat, children: [
    view && /* @__PURE__ */ a4(page.Badge, { of: page.roleOf(view, seat) }),
    /* @__PURE__ */ a4("div", { class: "who", children: [
      /* @__PURE__ */ a4("span", { class: "hint", children: [
        title,
        " ",
        /* @__PURE__ */ a4(Presence, { session, seat })
      ] }),
      mine ? /* @__PURE__ */ a4(
        "input",
        {
          maxlength: NAME_LENGTH,
          "aria-label": t4("name-for", { title }),
          placeholder: t4("your-name"),
          defaultValue: given,
          onChange: rename
        },
        given
      ) : /* @__PURE__ */ a4("strong", { children: [
        /* @__PURE__ */ a4("bdi", { children: given || holder }),
        strength && !mayChooseStrength && ` \xB7 ${strengthName(strength)}`
      ] })
    ] }),
    /* @__PURE__ */ a4(SeatButtons, { session, seat, onSeated }),
    strength && mayChooseStrength && /* @__PURE__ */ a4(StrengthChoice, { value: strength, onChange: (chosen2) => session.send("seat-bot", { seat, strength: chosen2 }) }),
    children
  ] });
}
function SeatButtons({ session, seat, onSeated }) {
  const { you, view, seats, rights, claims, box, result } = session.state;
  const { open: open2, bot } = seats[seat];
  const [confirming, setConfirming] = s2(false);
  const mine = session.isMine(seat);
  const mayHandOn = rights.hand_on.includes(seat);
  const mayTakeBack = rights.take_back.includes(seat);
  const abandoned = mayHandOn && !open2 && !mine;
  const claim = claims.find((each) => each.yours && each.seat === seat);
  const mayAsk = you.invited && !you.seats.length && !open2 && !mayHandOn && !mayTakeBack && !claim && !result;
  const sit = async () => await session.sit(seat) && onSeated?.();
  const takeBack = async () => await session.send("take-back", { seat }) && onSeated?.();
  const vacate = () => session.send("vacate", { seat });
  const seatBot = () => session.send("seat-bot", { seat, strength: usualStrength.value });
  return /* @__PURE__ */ a4("div", { class: "buttons", children: [
    open2 && you.invited && /* @__PURE__ */ a4(Button, { kind: you.seats.length ? "" : "primary", onClick: sit, children: t4("sit-here") }),
    mayTakeBack && /* @__PURE__ */ a4(Button, { kind: "primary", onClick: takeBack, children: t4("take-back") }),
    mayAsk && /* @__PURE__ */ a4(Button, { onClick: () => session.sit(seat, "claim"), children: t4("ask-for-seat") }),
    claim && /* @__PURE__ */ a4(Button, { onClick: () => session.send("admit", { claim: claim.number, agree: false }), children: t4("withdraw") }),
    mine && /* @__PURE__ */ a4(Button, { onClick: vacate, children: view ? t4("offer-seat") : t4("stand-up") }),
    abandoned && view && !mayTakeBack && /* @__PURE__ */ a4(Button, { onClick: async () => await vacate() && sit(), children: t4("take-over") }),
    abandoned && /* @__PURE__ */ a4(Button, { onClick: vacate, children: t4("open-seat") }),
    !mine && !bot && !mayHandOn && !result && /* @__PURE__ */ a4(NudgeButton, { session, seat }),
    mayHandOn && !bot && !box && !result && /* @__PURE__ */ a4(Button, { icon: "bot", onClick: view ? () => setConfirming(true) : seatBot, children: t4("seat-bot") }),
    confirming && /* @__PURE__ */ a4(
      Confirm,
      {
        title: t4("seat-bot-title", { title: session.titleOf(seat) }),
        yes: t4("seat-bot"),
        onYes: seatBot,
        onClose: () => setConfirming(false),
        children: [
          t4("seat-bot-warning"),
          /* @__PURE__ */ a4(StrengthChoice, { value: usualStrength.value })
        ]
      }
    )
  ] });
}
function useOfferOfSeats(session) {
  const { you, seats, rights, result } = session.state;
  const open2 = Object.keys(seats).filter((seat) => seats[seat].open);
  const withPeople = Object.values(seats).some((seat) => !seat.bot) || rights.take_back.length > 0;
  const seatless = you.invited && !you.seats.length && withPeople && !result;
  const openBefore = _2(0);
  const offer = () => {
    if (seatless && !session.dialog.peek()) session.dialog.value = "join";
  };
  y2(offer, [seatless]);
  y2(() => {
    if (open2.length > openBefore.current) offer();
    openBefore.current = open2.length;
  }, [open2.length]);
}
function JoinDialog({ session, onClose }) {
  const { you, seats, host, claims } = session.state;
  const last2 = Object.values(seats).filter((seat) => seat.open || you.host && !seat.connected).length <= 1;
  const asking = claims.some((claim) => claim.yours);
  const asked = _2(false);
  y2(() => {
    if (asked.current && !asking && you.seats.length) onClose();
    asked.current = asking;
  }, [asking]);
  const anyoneHere = host.connected || Object.values(seats).some((seat) => seat.connected && !seat.bot);
  return /* @__PURE__ */ a4(Dialog, { title: t4(you.seats.length ? "seats" : "take-a-seat"), kind: "wide", onClose, children: [
    !you.seats.length && /* @__PURE__ */ a4(NameField, { session }),
    /* @__PURE__ */ a4(SeatList, { session, onSeated: last2 || !you.host ? onClose : void 0 }),
    /* @__PURE__ */ a4("p", { class: "hint", role: "status", children: asking && t4("claim-waits", { anyone: String(anyoneHere) }) }),
    /* @__PURE__ */ a4("div", { class: "buttons", children: /* @__PURE__ */ a4(Button, { onClick: onClose, children: you.seats.length ? t4("done") : t4("just-watch") }) })
  ] });
}

// web/table/people/invite.tsx
var HERE = location.origin + ROOT.slice(0, -1);
function QrCode2({ text }) {
  const { data, size: size2 } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y5) => row.map((dark, x4) => dark ? `M${x4} ${y5}h1v1h-1z` : ""));
  return /* @__PURE__ */ a4("svg", { class: "qr", viewBox: `0 0 ${size2} ${size2}`, role: "img", "aria-label": t4("qr-code"), children: /* @__PURE__ */ a4("path", { d: squares.join("") }) });
}
function addresses(reach) {
  const { who, urls } = reach ?? { who: "device", urls: [] };
  const fromElsewhere = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  if (who === "device") return [HERE];
  return [...new Set(who === "network" && fromElsewhere ? [HERE, ...urls] : urls)];
}
function Link({
  reach,
  path,
  tokens,
  label
}) {
  const field = _2(null);
  const origins = addresses(reach);
  const [origin, setOrigin] = s2("");
  const link2 = `${origins.includes(origin) ? origin : origins[0]}${path}#${new URLSearchParams(tokens)}`;
  const copy = async () => {
    field.current?.select();
    const copied = document.execCommand("copy") || await navigator.clipboard?.writeText(link2).then(
      () => true,
      () => false
    );
    toast(copied ? t4("link-copied") : t4("link-selected"));
  };
  return /* @__PURE__ */ a4("div", { class: "link", children: [
    /* @__PURE__ */ a4(QrCode2, { text: link2 }),
    /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4("label", { class: "field", children: [
        /* @__PURE__ */ a4("span", { children: label }),
        /* @__PURE__ */ a4("input", { ref: field, readonly: true, value: link2, onFocus: () => field.current?.select() })
      ] }),
      /* @__PURE__ */ a4(Button, { kind: "primary", icon: "copy", onClick: copy, children: t4("copy-link") }),
      origins.length > 1 && /* @__PURE__ */ a4("label", { class: "field", children: [
        /* @__PURE__ */ a4("span", { children: t4("other-address") }),
        /* @__PURE__ */ a4("select", { onChange: (event) => setOrigin(typed(event)), children: origins.map((each) => /* @__PURE__ */ a4("option", { children: each })) })
      ] })
    ] })
  ] });
}
function TableInvitation({ session }) {
  const { invitation, reach, you } = session.state;
  return /* @__PURE__ */ a4(Invitation, { invitation, reach, host: you.host, path: `/tables/${session.id}` });
}
function Invitation({
  invitation,
  reach,
  host,
  path
}) {
  if (!invitation || !reach) return /* @__PURE__ */ a4("p", { children: t4("watching-only") });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: `reach ${reach.who}`, children: [
      /* @__PURE__ */ a4("strong", { children: t4("reach", { who: reach.who }) }),
      host && reach.who !== "public" && /* @__PURE__ */ a4($, { children: [
        reach.who === "device" && /* @__PURE__ */ a4("p", { children: [
          t4("widen-to-network"),
          " ",
          /* @__PURE__ */ a4("code", { children: "uv run fourcures --lan" })
        ] }),
        /* @__PURE__ */ a4("details", { children: [
          /* @__PURE__ */ a4("summary", { children: t4("friends-elsewhere") }),
          /* @__PURE__ */ a4("p", { children: [
            t4("widen-to-public"),
            " ",
            /* @__PURE__ */ a4("code", { children: "uv run fourcures --public-url https://\u2026" })
          ] }),
          reach.who === "network" && /* @__PURE__ */ a4("p", { children: t4("firewall-hint") })
        ] })
      ] })
    ] }),
    /* @__PURE__ */ a4(Link, { reach, path, tokens: [["invite", invitation]], label: t4("invitation-link") })
  ] });
}
function SharingSettings({ session }) {
  const { you, consent, rights } = session.state;
  const setConsent = (asking) => session.send("consent", { asking });
  return /* @__PURE__ */ a4($, { children: [
    rights.in_charge && /* @__PURE__ */ a4(Toggle, { checked: consent, onChange: setConsent, children: t4("ask-consent") }),
    you.seats.length > 0 && notifications.value === "default" && /* @__PURE__ */ a4(Button, { icon: "bell", onClick: allowNotifications, children: t4("notify-me") }),
    session.hasASay && /* @__PURE__ */ a4("details", { class: "own-link", children: [
      /* @__PURE__ */ a4("summary", { children: t4("other-device") }),
      /* @__PURE__ */ a4("p", { class: "hint", children: t4("other-device-hint") }),
      /* @__PURE__ */ a4(
        Link,
        {
          reach: session.state.reach,
          path: `/tables/${session.id}`,
          tokens: tokensOf(session.id),
          label: t4("personal-link")
        }
      )
    ] })
  ] });
}
function InviteDialog({ session, onClose }) {
  const { you } = session.state;
  return /* @__PURE__ */ a4(Dialog, { title: t4("invite-title"), kind: "widest", onClose, children: /* @__PURE__ */ a4("div", { class: "columns", children: [
    /* @__PURE__ */ a4("section", { children: /* @__PURE__ */ a4(TableInvitation, { session }) }),
    /* @__PURE__ */ a4("section", { children: [
      Object.keys(session.state.seats).length === you.seats.length && /* @__PURE__ */ a4("p", { class: "hint", children: t4("offer-seat-hint") }),
      you.invited && !you.seats.length && /* @__PURE__ */ a4(NameField, { session }),
      /* @__PURE__ */ a4(SeatList, { session }),
      /* @__PURE__ */ a4(SharingSettings, { session })
    ] })
  ] }) });
}

// web/start/bot-seats.tsx
var botSeats = preference("bots", ["p2", "p3", "p4"]);
var strengths = preference("strengths", {});
var isBot = (seat) => botSeats.value.includes(seat);
var strengthOf = (seat) => strengths.value[seat] ?? usualStrength.value;
var botsAmong = (seats) => seats.filter(isBot).map((seat) => `${seat}:${strengthOf(seat)}`);
function BotSeats({ seats }) {
  const bots = seats.filter(isBot);
  const shown2 = Object.fromEntries(bots.map((seat) => [seat, strengthOf(seat)]));
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("fieldset", { class: "field", children: [
      /* @__PURE__ */ a4("legend", { children: t4("who-plays") }),
      /* @__PURE__ */ a4("div", { class: "company", "data-repeats": true, children: seats.map((seat) => {
        const bot = isBot(seat);
        const change = () => botSeats.value = bot ? botSeats.value.filter((each) => each !== seat) : [...botSeats.value, seat];
        const words = t4("seat-holder", { bot: String(bot) });
        return /* @__PURE__ */ a4(
          Button,
          {
            icon: bot ? "bot" : "person",
            label: `${t4("seat-number", { number: seat.slice(1) })}: ${words}`,
            onClick: change,
            children: words
          }
        );
      }) }),
      /* @__PURE__ */ a4("span", { class: "hint", children: t4("who-plays-hint") })
    ] }),
    bots.map((seat) => /* @__PURE__ */ a4(
      StrengthChoice,
      {
        label: bots.length > 1 ? t4("strength-of-seat", { number: seat.slice(1) }) : t4("strength"),
        value: shown2[seat],
        onChange: (strength) => strengths.value = { ...strengths.value, ...shown2, [seat]: strength }
      },
      seat
    ))
  ] });
}

// web/start/options-form.tsx
var RANDOM = "random";
var LATER = "later";
var unchosen = (option) => option.later ? [LATER, RANDOM] : [RANDOM];
var seatsFor = (players) => Array.from({ length: Number(players) }, (_5, n3) => `p${n3 + 1}`);
var defaults = (kind) => Object.fromEntries(kind.options.map((option) => [option.name, option.later ? LATER : option.default]));
function allowed(option, options) {
  if (option.kind === "seat") return seatsFor(options.players);
  const narrowed = Object.entries(option.narrowed ?? {}).map(([other, lists]) => lists[String(options[other])]);
  return narrowed.find(Boolean) ?? option.choices;
}
function eachSeats(option, options) {
  const value = options[option.name];
  const possible = [...unchosen(option), ...allowed(option, options)];
  return seatsFor(options.players).map((_5, n3) => Array.isArray(value) ? value[n3] : value).map((choice) => possible.includes(choice) ? choice : possible[0]);
}
var isOwn = (option, options) => Boolean(option.or_file) && options[option.name] instanceof Object;
function consistent(kind, options) {
  const result = { ...options };
  for (const option of kind.options) {
    if (option.kind === "one-each") {
      const chosen2 = eachSeats(option, result);
      result[option.name] = unchosen(option).find((word) => chosen2.every((each) => each === word)) ?? chosen2;
    } else if (option.kind !== "file" && !isOwn(option, result) && !allowed(option, result).includes(result[option.name])) {
      result[option.name] = option.default;
    }
  }
  return result;
}
var chosenBefore = preference("chosen-options", []);
function noteChosen(kind, option) {
  chosenBefore.value = [.../* @__PURE__ */ new Set([...chosenBefore.value, `${kind.id}.${option}`])];
}
function proposals(kind, page, options, changed) {
  const proposed = Object.entries(page.proposed(options, changed));
  return Object.fromEntries(proposed.filter(([option]) => !chosenBefore.value.includes(`${kind.id}.${option}`)));
}
var LONGEST_FILE = 16 * 1024;
function FileOption({
  label,
  inUse,
  disabled,
  onChange
}) {
  async function read(event) {
    const input = event.currentTarget;
    const file = input.files?.[0];
    if (file) await post("json", file.slice(0, LONGEST_FILE + 1)).then(onChange, complainOf);
    input.value = "";
  }
  return /* @__PURE__ */ a4("div", { class: "field", children: [
    /* @__PURE__ */ a4("span", { children: t4(label) }),
    inUse ? /* @__PURE__ */ a4("div", { class: "buttons left", children: [
      /* @__PURE__ */ a4("strong", { children: t4("file-in-use") }),
      !disabled && /* @__PURE__ */ a4(Button, { kind: "small", onClick: () => onChange(null), children: t4("remove") })
    ] }) : /* @__PURE__ */ a4("label", { class: "button", "aria-disabled": disabled || void 0, children: [
      /* @__PURE__ */ a4("span", { children: t4("choose-file") }),
      /* @__PURE__ */ a4("input", { class: "unseen", type: "file", disabled, onChange: read })
    ] }),
    /* @__PURE__ */ a4("p", { class: "hint", children: t4(`${label}-hint`) })
  ] });
}
function OwnFile({ kind, option, options, disabled, onChange }) {
  return /* @__PURE__ */ a4(
    FileOption,
    {
      label: `${kind.id}-option-${option.name}-file`,
      inUse: isOwn(option, options),
      disabled,
      onChange: (value) => onChange(value ?? option.default)
    }
  );
}
function OptionField({
  kind,
  option,
  options,
  disabled,
  onChange
}) {
  const key = `${kind.id}-option-${option.name}`;
  const value = options[option.name] ?? null;
  if (option.kind === "file")
    return /* @__PURE__ */ a4(FileOption, { label: key, inUse: value !== null, disabled, onChange });
  const choices = option.kind === "seat" ? [
    [null, t4(`${key}-choice`)],
    ...seatsFor(options.players).map((seat) => [seat, seat.slice(1)])
  ] : option.choices.map((choice) => [
    choice,
    hasWords(`${key}-choice`) ? t4(`${key}-choice`, { choice: selectable(choice) }) : choice
  ]);
  return /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4(Segments, { label: t4(key), value, choices, disabled, onChange }),
    hasWords(`${key}-hint`) && /* @__PURE__ */ a4("p", { class: "hint", children: t4(`${key}-hint`, { choice: selectable(value) }) })
  ] });
}
function SeatChoice({
  kind,
  page,
  option,
  options,
  seat,
  disabled,
  onChange
}) {
  const all = eachSeats(option, options);
  const place = seatsFor(options.players).indexOf(seat);
  const label = t4(`${kind.id}-option-${option.name}-of`, { number: place + 1 });
  const isChosen = !unchosen(option).includes(all[place]);
  const choose = (event) => onChange(typed(event), all.with(place, typed(event)));
  return /* @__PURE__ */ a4("div", { class: "seat-choice", children: [
    /* @__PURE__ */ a4(page.Badge, { of: isChosen ? all[place] : RANDOM }),
    /* @__PURE__ */ a4("select", { "aria-label": label, value: all[place], disabled, onChange: choose, children: [
      unchosen(option).map((word) => /* @__PURE__ */ a4("option", { value: word, children: t4(`${kind.id}-option-${option.name}-${word}`) })),
      allowed(option, options).map(String).map((choice) => /* @__PURE__ */ a4("option", { value: choice, disabled: all.includes(choice) && all[place] !== choice, children: name(choice) }))
    ] }),
    isChosen && /* @__PURE__ */ a4("p", { class: "hint", children: t4(`${kind.id}-about-${all[place]}`, selectables(options)) })
  ] });
}

// web/start/deal.tsx
function ShareDealButton({ session }) {
  const { box, campaign } = session.state;
  if (box || campaign) return null;
  return /* @__PURE__ */ a4(Button, { icon: "send", onClick: () => session.dialog.value = "deal", children: t4("deal-share") });
}
function ShareDealDialog({ session, onClose }) {
  const { reach } = session.state;
  return /* @__PURE__ */ a4(Dialog, { title: t4("deal-share"), kind: "wide", onClose, children: [
    /* @__PURE__ */ a4("p", { children: t4("deal-share-hint") }),
    reach && /* @__PURE__ */ a4("div", { class: `reach ${reach.who}`, children: /* @__PURE__ */ a4("strong", { children: t4("reach", { who: reach.who }) }) }),
    /* @__PURE__ */ a4(Link, { reach: session.state.reach, path: "/", tokens: [["deal", session.id]], label: t4("deal-link") })
  ] });
}
function OfferedDeal() {
  const [record, setRecord] = s2(null);
  y2(() => void (offeredDeal.value && recordOf(offeredDeal.value).then(setRecord, complainOf)), []);
  if (!record || !offeredDeal.value) return null;
  const seats = seatsFor(record.position.players.length);
  const bots = botsAmong(seats);
  const play = () => open(`tables?consent=1&bots=${bots}`, JSON.stringify({ ...record, moves: [] })).then((table) => {
    forgetDeal();
    go(table);
  }, complainOf);
  return /* @__PURE__ */ a4(Dialog, { title: t4("deal-offered"), onClose: forgetDeal, unasked: true, children: [
    /* @__PURE__ */ a4("p", { children: t4("deal-offered-hint", { game: name(record.game) }) }),
    /* @__PURE__ */ a4(BotSeats, { seats }),
    /* @__PURE__ */ a4(Button, { kind: "primary large", onClick: play, "data-first": true, children: [
      t4("deal-play"),
      /* @__PURE__ */ a4("small", { children: t4("play-now-hint", { bots: bots.length }) })
    ] })
  ] });
}

// web/campaign/campaign.ts
var ASKS_EVERY = 2e3;
var MOST_TRIES = 4;
var carryTokens = (from, to) => keepTokens(
  to,
  tokensOf(from).filter(([kind]) => kind !== "seat")
);
var CampaignSession = class {
  id;
  latest = y3(null);
  trouble = y3(null);
  page = {};
  #sending = false;
  #assigning = Promise.resolve();
  #choosing = y3({});
  constructor(id) {
    this.id = id;
  }
  get state() {
    return this.latest.value;
  }
  /** Returns the function that stops it. */
  watch() {
    this.#refresh();
    const asking = setInterval(() => document.hidden || this.#refresh(), ASKS_EVERY);
    return () => clearInterval(asking);
  }
  call(route, method = "GET", body) {
    const seats = tokensOf(this.id).flatMap(([kind, token]) => kind === "seat" ? [token] : []);
    const [path, headers] = [`campaigns/${this.id}${route}`, { "Seat-Tokens": seats.join() }];
    return withTokens(["host", "invite"], this.id, path, method, body ? JSON.stringify(body) : void 0, headers);
  }
  async #refresh() {
    try {
      const known = this.latest.peek();
      const state = await (await this.call(known ? `?since=${known.version}` : "")).json();
      if ("view" in state) await this.#adopt(state);
      this.trouble.value = null;
    } catch (error) {
      this.trouble.value = reasonFor(error);
    }
  }
  async #adopt(state) {
    this.page = await pageOf(state.game);
    keepTokens(this.id, [["invite", state.invitation]]);
    if (state.version > (this.latest.peek()?.version ?? -1)) this.latest.value = state;
  }
  async #post(route, body) {
    const state = await (await this.call(route, "POST", body)).json();
    if (state.seat) keepTokens(this.id, [["seat", state.seat]]);
    await this.#adopt(state);
  }
  /** Takes one step at a time, and only from the state that the player saw. Returns whether it was taken. */
  play(move) {
    return this.#step(() => move, 1);
  }
  /** For a step that holds whatever the others have just done. `move` is asked again if the campaign has moved on. */
  playOnLatest(move) {
    return this.#step(move, MOST_TRIES);
  }
  async #step(move, tries) {
    if (this.#sending) return false;
    this.#sending = true;
    try {
      for (let tried = 1; ; tried++) {
        try {
          await this.#post("/moves", { version: this.state.version, move: move(this.state.view) });
          return true;
        } catch (error) {
          await this.#refresh();
          if (tried < tries && reasonFor(error).key === "campaign-moved-on") continue;
          complainOf(error);
          return false;
        }
      }
    } finally {
      this.#sending = false;
    }
  }
  /** Who plays a character, as this device has just chosen or else as the server last said. */
  holderOf(character) {
    const chosen2 = this.#choosing.value[character];
    return isStrength(chosen2) ? "bot" : chosen2 ?? this.state.line_up[character];
  }
  strengthOf(character) {
    const chosen2 = this.#choosing.value[character];
    return isStrength(chosen2) ? chosen2 : this.state.strengths[character];
  }
  async assign(character, holder) {
    this.#choosing.value = { ...this.#choosing.value, [character]: holder };
    const stored = this.#assigning.then(() => this.#post("/line-up", { character, holder })).catch(complainOf);
    this.#assigning = stored;
    await stored;
    if (this.#assigning === stored) this.#choosing.value = {};
  }
  /** Goes to a game's table, where this device's tokens hold its characters' seats. */
  visit(table = this.state.table) {
    if (!table) return;
    keepTokens(table, tokensOf(this.id));
    go(table);
  }
};

// web/table/playback.ts
var SPEEDS = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
var speed = preference("speed", "normal");
var MOST_RETOLD = 3;
var TOO_FAR_BEHIND = 14;
var Playback = class {
  /** The last state that has been played out to its end. */
  state = y3(null);
  /** The game as it is drawn, which runs ahead of `state` while effects play. */
  view = y3(null);
  log = y3([]);
  /** The effects of the sequence that is playing, up to the one on show. Empty when all is still. */
  scene = y3([]);
  #queue = [];
  #skipping = false;
  #wake = () => {
  };
  add(page, state) {
    if (this.#queue.push(state) === 1) this.#play(page);
  }
  skip() {
    this.#skipping = this.#queue.length > 0;
    this.#wake();
  }
  async #play(page) {
    while (this.#queue.length) {
      const state = this.#queue[0];
      const before = this.log.peek().slice(0, state.log_from);
      const followable = state.log.length < TOO_FAR_BEHIND && !state.log.some((entry2) => entry2.kind === "deal");
      if (this.view.peek() && followable) await this.#playOut(page, state, before);
      this.#queue.shift();
      n2(() => {
        this.state.value = state;
        this.view.value = state.view;
        this.log.value = [...before, ...state.log];
        if (!this.#queue.length) this.scene.value = [];
      });
    }
    this.#skipping = false;
  }
  async #playOut(page, { game, result, log: entries }, before) {
    const beats = entries.flatMap((entry2, done) => {
      if (entry2.kind !== "move") return [];
      return entry2.effects.map((effect, n3) => ({
        effect,
        done,
        soFar: { ...entry2, effects: entry2.effects.slice(0, n3 + 1) }
      }));
    });
    for (const [n3, { effect, done, soFar }] of beats.entries()) {
      const { milliseconds, sound, lingers } = page.present(effect);
      const pause = milliseconds * (SPEEDS[speed.peek()] ?? 1);
      if (this.#skipping || document.hidden || SPEEDS[speed.peek()] === 0) {
        if (n3 === 0 && !this.#skipping && !document.hidden) playSound(sound);
        const missed = beats.slice(n3).filter((each) => page.present(each.effect).style === "bad");
        if (missed.length && !result)
          toast(
            missed.slice(-MOST_RETOLD).map((each) => told(game, each.effect)).join(" "),
            true
          );
        return;
      }
      playSound(sound);
      n2(() => {
        this.view.value = page.apply(this.view.peek(), effect);
        this.log.value = [...before, ...entries.slice(0, done), soFar];
        this.scene.value = [...this.scene.peek(), effect];
      });
      const more = lingers || beats.slice(n3 + 1).some((later) => page.present(later.effect).milliseconds);
      if (pause && more) await this.#pause(pause);
    }
  }
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(void 0);
      setTimeout(resolve, milliseconds);
    });
  }
};

// web/table/menu.tsx
function TableButtons({ session, children }) {
  const opens = (dialog) => () => session.dialog.value = dialog;
  const { spectators } = session.state;
  return /* @__PURE__ */ a4("nav", { class: "table-buttons", "aria-label": t4("menu"), children: [
    children,
    /* @__PURE__ */ a4(Button, { kind: "invite", icon: "people", label: t4("invite"), onClick: opens("invite"), children: t4("invite") }),
    spectators.length > 0 && /* @__PURE__ */ a4(
      Button,
      {
        kind: "quiet roomy",
        icon: "eye",
        label: t4("spectators", { count: spectators.length }),
        onClick: opens("invite"),
        children: spectators.length
      }
    ),
    /* @__PURE__ */ a4(
      Button,
      {
        kind: "quiet roomy",
        icon: muted.value ? "muted" : "sound",
        label: t4("mute"),
        "aria-pressed": muted.value,
        onClick: () => muted.value = !muted.value
      }
    ),
    /* @__PURE__ */ a4(Button, { kind: "quiet roomy", icon: "help", label: t4("how-to-play"), onClick: () => session.openRules() }),
    /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "menu", label: t4("menu"), onClick: opens("menu") })
  ] });
}
function CampaignButton({ session, kind }) {
  const { campaign, you } = session.state;
  if (!campaign || !you.invited) return null;
  const visit = () => {
    carryTokens(session.id, campaign);
    go(campaign, CAMPAIGNS);
  };
  return /* @__PURE__ */ a4(Button, { kind, onClick: visit, children: t4("back-to-campaign") });
}
function RecordButton({ session }) {
  const { game, result, you } = session.state;
  const download = () => downloadRecord(session.id, game).catch(complainOf);
  return /* @__PURE__ */ a4(Button, { icon: "download", why: result || you.host ? "" : t4("record-host-only"), onClick: download, children: t4("download-record") });
}
function MenuDialog({ session, onClose }) {
  const { game, you, seats } = session.state;
  const choices = (key, values2) => values2.map((choice) => [choice, t4(key, { choice })]);
  const setPace2 = (pace2) => Promise.all(you.seats.map((seat) => session.send("adjust", { seat, pace: pace2 })));
  const pace = !session.timer && seats[you.seats[0]]?.pace;
  return /* @__PURE__ */ a4(Dialog, { title: t4("menu"), onClose, children: [
    /* @__PURE__ */ a4(LanguageSwitch, {}),
    /* @__PURE__ */ a4(
      Segments,
      {
        label: t4("speed"),
        value: speed.value,
        choices: choices("speed-choice", Object.keys(SPEEDS)),
        onChange: (value) => speed.value = value
      }
    ),
    pace && /* @__PURE__ */ a4("div", { children: [
      /* @__PURE__ */ a4(
        Segments,
        {
          label: t4(`${game}-event-moment`, { line: "pace" }),
          value: pace,
          choices: choices("pace-choice", ["always", "key", "never"]),
          onChange: setPace2
        }
      ),
      /* @__PURE__ */ a4("p", { class: "hint", children: t4(`${game}-event-moment`, { line: pace }) })
    ] }),
    /* @__PURE__ */ a4(Toggle, { checked: !muted.value, onChange: (on) => muted.value = !on, children: t4("sound") }),
    /* @__PURE__ */ a4("div", { class: "stacked", children: [
      /* @__PURE__ */ a4(Button, { icon: "help", onClick: () => session.openRules(), children: t4("how-to-play") }),
      /* @__PURE__ */ a4(Button, { icon: "people", onClick: () => session.dialog.value = "invite", children: t4(session.state.box ? "seats" : "seats-and-bots") }),
      /* @__PURE__ */ a4(RecordButton, { session }),
      /* @__PURE__ */ a4(CampaignButton, { session }),
      /* @__PURE__ */ a4("a", { class: "button", ...link(), children: [
        /* @__PURE__ */ a4(Icon, { of: "home" }),
        /* @__PURE__ */ a4("span", { children: t4("start-page") })
      ] })
    ] }),
    /* @__PURE__ */ a4("p", { class: "hint", children: t4("saved-as-you-go") })
  ] });
}

// web/table/end-screen.tsx
function RematchButton({ session }) {
  const { rematch, you, box, campaign } = session.state;
  if (campaign) return /* @__PURE__ */ a4(CampaignButton, { session, kind: "primary" });
  if (box || !rematch && !you.host && !you.seats.length) return null;
  const join = async () => {
    const table = rematch ?? (await session.send("rematch"))?.table;
    if (!table) return;
    keepTokens(table, tokensOf(session.id));
    go(table);
  };
  return /* @__PURE__ */ a4(Button, { kind: "primary", onClick: join, children: rematch ? t4("join-rematch") : t4("rematch") });
}
function EndScreen({ session, onClose }) {
  const { game, result, seed } = session.state;
  const args = { result: String(result) };
  return /* @__PURE__ */ a4(
    Dialog,
    {
      title: t4(`${game}-ending`, args),
      kind: `wide ending ${result === "won" ? "won" : "lost"}`,
      unasked: true,
      onClose,
      children: [
        /* @__PURE__ */ a4(Cover, { game }),
        /* @__PURE__ */ a4("p", { children: t4(`${game}-ending-why`, args) }),
        /* @__PURE__ */ a4(session.page.Debrief, { view: session.view }),
        seed && /* @__PURE__ */ a4("p", { class: "hint", children: t4("seed-was", { seed }) }),
        /* @__PURE__ */ a4("p", { role: "status", children: session.state.rematch && /* @__PURE__ */ a4("strong", { children: t4("rematch-begun") }) }),
        /* @__PURE__ */ a4("div", { class: "buttons even", children: [
          /* @__PURE__ */ a4(RematchButton, { session }),
          /* @__PURE__ */ a4(ReviewButton, { session }),
          /* @__PURE__ */ a4(Button, { icon: "eye", onClick: onClose, children: t4("see-board") }),
          /* @__PURE__ */ a4(RecordButton, { session }),
          /* @__PURE__ */ a4(ShareDealButton, { session }),
          /* @__PURE__ */ a4("a", { class: "button", ...link(), children: t4("start-page") })
        ] })
      ]
    }
  );
}
function Figures({ figures }) {
  return /* @__PURE__ */ a4("dl", { children: figures.map(([term, figure]) => /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4("dt", { children: term }),
    /* @__PURE__ */ a4("dd", { children: figure })
  ] })) });
}

// web/table/people/names.ts
function formerNames(log) {
  const found = [];
  let names = {};
  for (let place = log.length - 1; place >= 0; place--) {
    const entry2 = log[place];
    if (entry2.kind === "note" && entry2.predecessor)
      names = { ...names, [entry2.predecessor.seat]: entry2.predecessor.name };
    found[place] = names;
  }
  return found;
}
function distinctName(seat, names, title) {
  const alike = (other) => other !== seat && names[other].toLowerCase() === names[seat].toLowerCase();
  if (!names[seat]) return title;
  return Object.keys(names).some(alike) ? `${names[seat]} (${title})` : names[seat];
}

// web/table/log.tsx
var CHAT_LENGTH = 300;
function standingIn(log) {
  let standing = [];
  log.forEach((entry2, place) => {
    if (entry2.kind === "deal") standing = [place];
    if (entry2.kind === "move") standing.push(place);
    if (entry2.kind === "undo") standing.pop();
  });
  return standing;
}
function lines(session, entry2, former) {
  switch (entry2.kind) {
    case "chat":
      return /* @__PURE__ */ a4("p", { class: entry2.seat ? "chat" : "chat spectator", children: [
        /* @__PURE__ */ a4("strong", { children: /* @__PURE__ */ a4("bdi", { children: session.speakerName(entry2, former) }) }),
        " ",
        /* @__PURE__ */ a4("bdi", { children: entry2.text })
      ] });
    case "intent":
      return /* @__PURE__ */ a4("p", { class: "chat intent", children: [
        /* @__PURE__ */ a4("strong", { children: /* @__PURE__ */ a4("bdi", { children: session.nameOf(entry2.seat, former) }) }),
        " ",
        say(entry2.message)
      ] });
    case "note":
      return /* @__PURE__ */ a4("p", { class: "note", children: say(entry2.message) });
    case "undo":
      return /* @__PURE__ */ a4("p", { class: "note", children: t4("undone") });
  }
  return entry2.effects.filter(session.shows).map((effect) => {
    const { style } = session.page.present(effect);
    return /* @__PURE__ */ a4("p", { class: style, children: [
      session.page.mark?.(effect),
      /* @__PURE__ */ a4("span", { children: told(session.state.game, effect) })
    ] });
  });
}
function Logged({
  session,
  entry: entry2,
  undone,
  former,
  wording
}) {
  const naming = {
    nameOf: (seat) => session.nameOf(seat, former),
    own: ownSeat.value in former ? "" : ownSeat.value
  };
  const drawn = A2(
    () => inThePast(naming, () => lines(session, entry2, former)),
    [entry2, wording, JSON.stringify(former)]
  );
  return /* @__PURE__ */ a4("div", { class: undone ? "undone" : "", children: drawn });
}
function Talk({ session, latest }) {
  const log = session.playback.log.value;
  const former = formerNames(log);
  const said = log.flatMap((entry2, place) => entry2.kind === "chat" ? [{ entry: entry2, place }] : []);
  return /* @__PURE__ */ a4("div", { class: "talk", "aria-hidden": "true", children: said.slice(-latest).map(({ entry: entry2, place }) => lines(session, entry2, former[place])) });
}
function Log({ session, outOfSight }) {
  const { seats, view, you } = session.state;
  const log = session.playback.log.value;
  const box = _2(null);
  const following = _2(true);
  const follow = () => following.current && box.current?.scrollTo(0, box.current.scrollHeight);
  const wording = JSON.stringify([
    language(),
    Object.keys(seats).map((seat) => [seats[seat].name, session.isMine(seat), session.showsSecretsOf(seat)])
  ]);
  d2(() => void (outOfSight || follow()), [log, wording, outOfSight]);
  d2(() => {
    const resizing = new ResizeObserver(follow);
    resizing.observe(box.current);
    return () => resizing.disconnect();
  }, []);
  const noteScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = box.current;
    following.current = scrollHeight - scrollTop - clientHeight < 80;
  };
  const standing = standingIn(log);
  const former = formerNames(log);
  const stands = new Set(standing);
  const replaced = (entry2, place) => place < standing[0] && entry2.kind !== "chat";
  return /* @__PURE__ */ a4("div", { class: "log", children: [
    /* @__PURE__ */ a4(
      "div",
      {
        ref: box,
        class: "log-lines",
        role: "log",
        tabindex: outOfSight ? -1 : 0,
        "aria-label": view ? t4("log") : t4("chat"),
        onScroll: noteScroll,
        children: log.map(
          (entry2, place) => !replaced(entry2, place) && /* @__PURE__ */ a4(
            Logged,
            {
              session,
              entry: entry2,
              wording,
              former: former[place],
              undone: entry2.kind === "move" && !stands.has(place)
            },
            place
          )
        )
      }
    ),
    you.invited && session.hasCompany && /* @__PURE__ */ a4(ChatField, { session })
  ] });
}
function ChatField({ session }) {
  const [text, setText] = s2("");
  const submit = async (event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!await session.send("say", { text })) setText((since) => text + since);
  };
  return /* @__PURE__ */ a4("form", { class: "chat-field", onSubmit: submit, children: [
    /* @__PURE__ */ a4(
      "input",
      {
        maxlength: CHAT_LENGTH,
        "aria-label": t4("chat-field"),
        placeholder: t4("chat-field"),
        value: text,
        onInput: (event) => setText(typed(event))
      }
    ),
    /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "send", label: t4("send"), onClick: submit })
  ] });
}

// web/coach/favours.tsx
var Favours = class {
  session;
  /** The bot that the dialog is about, or "". */
  asked = y3("");
  /** The bot whose next turn is on the map, or "". */
  shown = y3("");
  #nextTurn = y3(null);
  constructor(session) {
    this.session = session;
  }
  /** The seats that this device can ask. */
  get bots() {
    const { you, seats, result } = this.session.state;
    if (!this.session.page.suits || !you.seats.length || result) return [];
    return Object.keys(seats).filter((seat) => seats[seat].bot);
  }
  get #view() {
    return this.session.view;
  }
  get handsAreOpen() {
    return this.#view.hands !== "hidden";
  }
  handOf(seat) {
    return this.#view.players.find((player) => player.seat === seat)?.hand ?? [];
  }
  /** Null while it is out of date. */
  get nextTurn() {
    const [found, { state, busy }] = [this.#nextTurn.value, this.session];
    return found?.seat === this.shown.value && found.version === state.version && !busy ? found : null;
  }
  /** Keeps the next turn up to date until that turn begins. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const stage = p3(() => JSON.stringify([session.state.version, session.state.favours]));
    return x3(() => {
      const seat = this.shown.value;
      if (!stage.value || !seat) return;
      f3(() => {
        if (session.state.view?.turn === seat || !this.bots.includes(seat)) this.shown.value = "";
        else this.#askForNextTurn(seat, () => stage.peek());
      });
    });
  }
  async #askForNextTurn(seat, stage) {
    const askedAt = stage();
    const found = await asMember(this.session.id, `next-turn?seat=${seat}`).catch(complainOf);
    if (askedAt !== stage()) return;
    if (found) this.#nextTurn.value = found;
    else this.shown.value = "";
  }
  ask(seat, kind, about) {
    this.asked.value = "";
    this.session.picking.value = null;
    this.session.send("ask", { seat, kind, about, asker: this.session.active.value });
  }
  /** Lets the map ask which city is meant. */
  pickCity(seat, kind) {
    const held = [seat, this.session.active.value].flatMap((each) => this.handOf(each));
    this.asked.value = "";
    this.session.picking.value = {
      prompt: t4("favour-pick", { kind, seat }),
      cities: kind === "meet" ? held : null,
      pick: (city) => this.ask(seat, kind, city),
      stays: true
    };
  }
};
function AskButton({ session: { favours } }) {
  if (!favours.bots.length) return null;
  return /* @__PURE__ */ a4(Button, { kind: "coach", icon: "bot", "data-action": "ask", onClick: () => favours.asked.value = favours.bots[0], children: t4("favour-ask-bot") });
}
function Standing({ session, seat }) {
  const mayWithdraw = session.favours.bots.includes(seat);
  return session.state.favours.filter((favour) => favour.seat === seat).map(({ kind, about, goal }) => /* @__PURE__ */ a4("span", { class: "favour", children: [
    capitalised(say(goal)),
    mayWithdraw && /* @__PURE__ */ a4(
      Button,
      {
        kind: "quiet small",
        icon: "close",
        label: `${t4("favour-withdraw")}: ${say(goal)}`,
        onClick: () => session.send("never-mind", { seat, kind, about })
      }
    )
  ] }));
}
function SeatsFavours({ session, seat }) {
  const { favours, state } = session;
  if (!state.seats[seat].bot || state.result) return null;
  return /* @__PURE__ */ a4("div", { class: "favours", children: [
    /* @__PURE__ */ a4(Standing, { session, seat }),
    favours.bots.includes(seat) && /* @__PURE__ */ a4(Button, { kind: "quiet small", icon: "bot", onClick: () => favours.asked.value = seat, children: t4("favour-ask") })
  ] });
}
function FavourDialog({ session }) {
  const { favours, page, state } = session;
  const seat = favours.asked.value;
  if (!favours.bots.includes(seat)) return null;
  const words = (kind) => t4("favour-kind", { kind, game: state.game });
  const journeys = favours.handsAreOpen ? ["go", "treat", "build", "meet"] : ["go", "treat"];
  const choices = (kind, things) => things.length > 0 && /* @__PURE__ */ a4("fieldset", { class: "field", children: [
    /* @__PURE__ */ a4("legend", { children: words(kind) }),
    /* @__PURE__ */ a4("div", { class: "buttons left", children: things.map((about) => /* @__PURE__ */ a4(Button, { kind: "small", onClick: () => favours.ask(seat, kind, about), children: capitalised(name(about)) })) })
  ] });
  const showNextTurn = () => {
    favours.asked.value = "";
    session.coach.open.value = false;
    favours.shown.value = seat;
  };
  return /* @__PURE__ */ a4(Dialog, { title: t4("favour-title", { seat }), onClose: () => favours.asked.value = "", children: [
    favours.bots.length > 1 && /* @__PURE__ */ a4(
      Segments,
      {
        label: t4("the-bot"),
        value: seat,
        choices: favours.bots.map((each) => [each, session.nameOf(each)]),
        onChange: (each) => favours.asked.value = each
      }
    ),
    /* @__PURE__ */ a4("div", { class: "favour-kinds", children: journeys.map((kind) => /* @__PURE__ */ a4(Button, { onClick: () => favours.pickCity(seat, kind), children: words(kind) })) }),
    choices("collect", page.suits ?? []),
    favours.handsAreOpen && choices("keep", favours.handOf(seat)),
    /* @__PURE__ */ a4("div", { class: "favours", children: /* @__PURE__ */ a4(Standing, { session, seat }) }),
    favours.handsAreOpen && state.view?.turn !== seat && /* @__PURE__ */ a4(Button, { icon: "eye", onClick: showNextTurn, children: t4("favour-show-plan") })
  ] });
}
function NextTurnCard({ session }) {
  const { favours, page } = session;
  const [seat, turn] = [favours.shown.value, favours.nextTurn];
  if (!seat || session.busy || session.coach.open.value) return null;
  const title = t4("favour-next-turn", { seat });
  return /* @__PURE__ */ a4("aside", { class: "hint-card", "aria-label": title, children: [
    turn ? /* @__PURE__ */ a4("p", { role: "status", children: [
      /* @__PURE__ */ a4("strong", { children: [
        title,
        ":"
      ] }),
      " ",
      turn.plan_data.length ? turn.intent && say(turn.intent) : t4("favour-no-plan-now")
    ] }) : /* @__PURE__ */ a4(Preparing, { session, otherwise: t4("bot-thinking") }),
    /* @__PURE__ */ a4(Button, { kind: "quiet", icon: "close", label: t4("close"), onClick: () => favours.shown.value = "" }),
    turn && /* @__PURE__ */ a4(page.Plan, { moves: turn.plan_data })
  ] });
}

// web/coach/lesson.tsx
var Lesson = class {
  record;
  bots;
  kept;
  /** On the start page, until this browser has finished the lesson or been at another table of the game. */
  offered;
  /** `bots` are seats, joined by commas. */
  constructor(record, bots) {
    this.record = record;
    this.bots = bots;
    this.kept = preference(`${record.game}.lesson`, { table: "", from: "" });
    this.offered = preference(`${record.game}.newcomer`, true);
  }
  async begin(from) {
    const earlier = this.kept.value;
    try {
      this.kept.value = { table: await open(`tables?bots=${this.bots}`, JSON.stringify(this.record)), from };
      go(this.kept.value.table);
      if (earlier.table) remove(earlier.table).catch(() => {
      });
    } catch (error) {
      complainOf(error);
    }
  }
  finish() {
    this.kept.value = { ...this.kept.value, done: true };
    this.offered.value = false;
  }
  isAt(table) {
    return this.kept.value.table === table.id;
  }
};
function LessonCard({ lesson, stage, progress }) {
  const { from } = lesson.kept.value;
  y2(() => void (stage === "done" && lesson.finish()), [stage]);
  return /* @__PURE__ */ a4("aside", { class: "lesson", "aria-label": t4("how-to-play"), children: [
    /* @__PURE__ */ a4("p", { role: "status", children: [
      progress && /* @__PURE__ */ a4("b", { class: "progress", children: progress }),
      t4(`${lesson.record.game}-lesson`, { stage })
    ] }),
    /* @__PURE__ */ a4(Button, { kind: `small ${stage === "done" ? "primary" : ""}`, onClick: () => go(from), children: from ? t4("lesson-back") : t4("lesson-leave", { stage }) })
  ] });
}
function LessonOffer({ lesson }) {
  if (!lesson.offered.value) return null;
  return /* @__PURE__ */ a4("div", { class: "lesson-offer", children: [
    /* @__PURE__ */ a4("p", { children: [
      /* @__PURE__ */ a4("strong", { children: t4("lesson-new-here") }),
      " ",
      t4("lesson-invitation")
    ] }),
    /* @__PURE__ */ a4(Button, { icon: "next", onClick: () => lesson.begin(""), children: t4("lesson-begin") })
  ] });
}

// web/table/pacing.ts
var TO_READ = 900;
var TO_SEE = 330;
var AT_LEAST = 70;
function useBotsWait(session) {
  const online = session?.connection.online.value;
  d2(() => {
    if (!online) return;
    session.connection.send("reading", { reading: true });
    return () => void session.connection.send("reading", { reading: false });
  }, [online]);
}
function setPace(session) {
  const shown2 = p3(() => {
    const withBots = Object.values(session.playback.state.value?.seats ?? {}).some((seat) => seat.bot);
    return withBots && !session.timer?.by_the_clock && !session.busy && session.connection.online.value ? session.playback.log.value.length : 0;
  });
  return x3(() => {
    const log = shown2.value;
    if (!log) return;
    const wait = session.playback.log.peek().at(-1)?.kind === "intent" ? TO_READ : TO_SEE;
    const report = () => void session.connection.send("seen", { log });
    if (document.hidden && f3(() => session.hasCompany)) return report();
    const timer = setTimeout(report, Math.max(AT_LEAST, wait * (SPEEDS[speed.peek()] ?? 1)));
    return () => clearTimeout(timer);
  });
}

// web/table/rules.tsx
var paragraph = (game, topic) => /* @__PURE__ */ a4($, { children: [
  /* @__PURE__ */ a4("h3", { "data-topic": topic, children: t4(`${game}-rules-${topic}`) }),
  /* @__PURE__ */ a4("p", { children: t4(`${game}-rules-${topic}`, {}, "text") })
] });
var entry = (topic, picture, term, meaning) => /* @__PURE__ */ a4("p", { class: "entry", "data-topic": topic, children: [
  picture,
  /* @__PURE__ */ a4("span", { children: [
    /* @__PURE__ */ a4("b", { children: [
      term,
      "."
    ] }),
    " ",
    meaning
  ] })
] });
function RulesLink({ session, topic }) {
  return /* @__PURE__ */ a4(Button, { kind: "quiet small rules-link", icon: "help", onClick: () => session.openRules(topic), children: t4("read-the-rule") });
}
function RulesDialog({
  page,
  options,
  topic,
  session,
  onClose
}) {
  useBotsWait(session);
  const rules = _2(null);
  d2(() => {
    const sought = rules.current?.querySelector(`[data-topic="${topic}"]`);
    if (!sought) return;
    sought.classList.add("sought");
    sought.tabIndex = -1;
    sought.focus({ preventScroll: true });
    sought.scrollIntoView({ block: "center" });
  }, []);
  const free = !session || !(session.hasCompany || session.timer?.running || page.lesson.isAt(session));
  return /* @__PURE__ */ a4(Dialog, { title: t4("how-to-play"), kind: "widest reading", onClose, children: [
    free && /* @__PURE__ */ a4("div", { class: "buttons left", children: /* @__PURE__ */ a4(Button, { kind: "small", icon: "next", onClick: () => page.lesson.begin(session?.id ?? ""), children: t4("lesson-begin") }) }),
    /* @__PURE__ */ a4("div", { ref: rules, children: /* @__PURE__ */ a4(page.Rules, { options, view: session?.view }) })
  ] });
}

// web/table/people/consent.tsx
function lastMove(session) {
  const log = session.playback.log.value;
  const last2 = standingIn(log).map((place) => log[place]).findLast((entry2) => entry2.kind === "move" && !session.state.seats[entry2.seat].bot);
  return last2?.kind === "move" ? last2.effects.map((effect) => told(session.state.game, effect)).join(" ") : "";
}
function ConsentDialog({ session }) {
  const { request } = session.state;
  if (!request?.waiting.some((seat) => session.isMine(seat))) return null;
  const answer = (agree, choice) => () => session.send("answer", { request: request.number, agree, choice });
  const consequence = session.page.consequence?.(session, request.moves_data);
  const { choices } = request;
  const picks = choices && choices[0]?.text !== request.moves.at(-1);
  return /* @__PURE__ */ a4(Question, { title: t4("asks", { seat: request.seat }), children: [
    /* @__PURE__ */ a4("p", { children: request.undo ? t4("asks-undo", { several: String(request.steps > 1) }) : session.page.asking(request.moves_data) }),
    consequence && /* @__PURE__ */ a4("p", { class: "warning", children: consequence }),
    request.undo && /* @__PURE__ */ a4("p", { class: "hint", children: lastMove(session) }),
    session.state.seats[request.seat].bot && /* @__PURE__ */ a4("p", { class: "hint", children: session.intentOf(request.seat) }),
    choices?.length === 0 && /* @__PURE__ */ a4("p", { class: "hint", children: sentence({ key: "no-card-to-give", args: {} }) }),
    /* @__PURE__ */ a4("div", { class: "buttons", children: [
      /* @__PURE__ */ a4(Button, { onClick: answer(false), children: t4("decline") }),
      picks ? choices.map(({ text, args: [card] }) => /* @__PURE__ */ a4(Button, { "data-card": card, onClick: answer(true, text), children: name(card) }, text)) : /* @__PURE__ */ a4(Button, { kind: "primary", icon: "check", onClick: answer(true), children: t4("agree") })
    ] })
  ] }, request.number);
}
function RequestPrompt({ session }) {
  const { request } = session.state;
  if (!request) return null;
  const absent = request.waiting.some((seat) => session.state.seats[seat].absent);
  const withdraw = () => session.send("withdraw", { request: request.number });
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("p", { class: "prompt", children: t4("waiting-for-consent", { names: seatNames(request.waiting) }) }),
    session.isMine(request.seat) && /* @__PURE__ */ a4("div", { class: "buttons", children: /* @__PURE__ */ a4(Button, { onClick: withdraw, children: t4("withdraw") }) }),
    absent && session.hasASay && !session.isMine(request.seat) && /* @__PURE__ */ a4("div", { class: "buttons", children: /* @__PURE__ */ a4(Button, { onClick: () => session.send("answer", { request: request.number, agree: false }), children: t4("go-on-without") }) })
  ] });
}

export {
  __export,
  $,
  J,
  s2 as s,
  y2 as y,
  d2 as d,
  _2 as _,
  A2 as A,
  f3 as f,
  y3 as y2,
  p3 as p,
  x3 as x,
  preference,
  myName,
  tokenListeners,
  tokensOf,
  keepTokens,
  forgetTable,
  knownTables,
  ROOT,
  staticFile,
  ICON,
  CAMPAIGNS,
  ODDS,
  tableId,
  campaignId,
  trackedGame,
  visits,
  go,
  link,
  seatNamer,
  ownSeat,
  firstLanguage,
  language,
  loadLanguage,
  hasWords,
  t4 as t,
  selectables,
  name,
  written,
  say,
  capitalised,
  sentence,
  told,
  percent,
  listed,
  seatNames,
  get,
  post,
  open,
  keep,
  save,
  a4 as a,
  Icon,
  muted,
  playSound,
  toast,
  complain,
  reasonFor,
  complainOf,
  Toasts,
  Button,
  Segments,
  typed,
  LanguageSwitch,
  uploading,
  offset2 as offset,
  shift2 as shift,
  flip2 as flip,
  computePosition2 as computePosition,
  ignoreDoubleTaps,
  useStrayTapGuard,
  dialogIsOpen,
  Dialog,
  Question,
  Confirm,
  statusOf,
  NudgeButton,
  Waiting,
  isNudged,
  NudgeQuestion,
  callAttention,
  usualStrength,
  StrengthChoice,
  Presence,
  NameField,
  SeatList,
  useOfferOfSeats,
  JoinDialog,
  Link,
  TableInvitation,
  Invitation,
  SharingSettings,
  InviteDialog,
  stopAll,
  distinctName,
  standingIn,
  Talk,
  Log,
  pageOf,
  kinds,
  kindOf,
  loadKinds,
  Coach,
  CoachButtons,
  Preparing,
  HintCard,
  Favours,
  AskButton,
  SeatsFavours,
  FavourDialog,
  NextTurnCard,
  botsAmong,
  BotSeats,
  seatsFor,
  defaults,
  consistent,
  noteChosen,
  proposals,
  OwnFile,
  OptionField,
  SeatChoice,
  ShareDealDialog,
  OfferedDeal,
  Cover,
  GameChooser,
  MOST_LISTED,
  adoptOwned,
  lookUp,
  asRows,
  Roles,
  TableList,
  Lesson,
  LessonCard,
  LessonOffer,
  SPEEDS,
  speed,
  Playback,
  useBotsWait,
  setPace,
  paragraph,
  entry,
  RulesLink,
  RulesDialog,
  ReviewButton,
  ReviewBar,
  CostliestTurns,
  CampaignSession,
  TableButtons,
  MenuDialog,
  RematchButton,
  EndScreen,
  Figures,
  ConsentDialog,
  RequestPrompt
};
