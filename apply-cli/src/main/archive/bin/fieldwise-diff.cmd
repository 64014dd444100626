@echo off
rem A program for KUBECTL_EXTERNAL_DIFF. kubectl passes two folders, whose files have no extension.
setlocal
call "%~dp0fieldwise.cmd" diff --all-files %*
if %ERRORLEVEL% neq 1 exit /b %ERRORLEVEL%

rem For kubectl 1 means differences, but a Java that cannot start ends with 1 too.
call "%~dp0fieldwise.cmd" --version >nul 2>&1 || exit /b 2
exit /b 1
